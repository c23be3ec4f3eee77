import { parseFormula } from '../../dice/notation';
import { heldIn, type PrintedFigures } from '../../rules/system/printed-figures';
import type { Sheet } from './sheet';

const bonusIn = (roll: string): number => parseFormula(roll || '0').flat;

export const PRINTED_FIGURES: PrintedFigures<Sheet> = {
  damage: heldIn('damage', ({ sheet }) => sheet.damage),
  initiative: heldIn('initiative', ({ sheet }) => bonusIn(sheet.initiative)),
  attack: heldIn('attack', ({ sheet }) => bonusIn(sheet.attack)),
  ac: heldIn('defence', ({ sheet }) => sheet.defence),
  speed: heldIn('speed', ({ sheet }) => sheet.speed),
};
