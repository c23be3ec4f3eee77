import { formulaText } from '../../../dice/notation';
import { parseFormula } from '../../../dice/parser';
import type { RawFields } from '../../../forms/values';
import { heldIn, movedBy, withBonus, type PrintedFigures } from '../../../rules/system/printed-figures';
import { hitDieOf } from '../ability/arms';
import type { Sheet } from '../sheet';
import { statOf } from '../stats';

const weaponStat = (sheet: Sheet): number => statOf(sheet, sheet.weapon.scaling);

/** There is no AC here: armor is an evasion and a mitigation together, which one number cannot give. */
export const PRINTED_FIGURES: PrintedFigures<Sheet> = {
  damage: {
    of: ({ sheet }, house) =>
      withBonus(formulaText(hitDieOf(sheet.weapon, house, sheet)), weaponStat(sheet) + sheet.weapon.level),
    traitsFor(wanted, { sheet }): RawFields {
      const { level, accuracy } = sheet.weapon;
      const stat = weaponStat(sheet);
      if (stat === 0 || parseFormula(wanted).flat >= stat + level)
        return { 'weapon-die': withBonus(wanted, -stat - level) };
      // The printed damage has no room for the stat, which goes on counting toward accuracy alone.
      return {
        'weapon-die': withBonus(wanted, -level),
        'weapon-stat': 'none',
        'weapon-accuracy': String(accuracy + stat),
      };
    },
  },
  initiative: movedBy(
    'init-bonus',
    ({ initiativeBonus }) => initiativeBonus,
    ({ sheet }) => statOf(sheet, 'cunning') + sheet.initiativeBonus,
  ),
  attack: movedBy(
    'weapon-accuracy',
    ({ weapon }) => weapon.accuracy,
    ({ sheet }) => weaponStat(sheet) + sheet.weapon.accuracy,
  ),
  speed: heldIn('speed', ({ sheet }) => sheet.speed),
};
