import type { Terms } from '../system/terms';

/** A number of tiles as a card prints it: in the game's unit, such as "30 ft.", or else bare. */
export const distanceText = ({ unit }: Pick<Terms, 'unit'>, tiles: number): string =>
  unit ? `${tiles * unit.perTile} ${unit.short}` : String(tiles);
