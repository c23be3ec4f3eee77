import { counted } from '../../util/text';
import type { Terms } from '../system/terms';

/** A number of tiles as a card prints it: in the game's unit, such as "30 ft.", or else bare. */
export const distanceText = ({ unit }: Pick<Terms, 'unit'>, tiles: number): string =>
  unit ? `${tiles * unit.perTile} ${unit.short}` : String(tiles);

/** A number of tiles in a sentence, such as "30 feet" or "6 tiles". */
export const lengthText = ({ unit }: Pick<Terms, 'unit'>, tiles: number): string =>
  unit ? `${tiles * unit.perTile} ${unit.name}` : counted(tiles, 'tile');
