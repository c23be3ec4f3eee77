import { formulaText } from '../../dice/notation';
import type { RawFields } from '../../forms/values';
import { plannedFormula, totalOf } from '../../rules/breakdown';
import { heldIn, movedBy, withBonus, type PrintedFigures } from '../../rules/system/printed-figures';
import { blowOf, neededToHit, UNARMOURED } from './blow';
import { speedOf, type Sheet } from './sheet';

export const PRINTED_FIGURES: PrintedFigures<Sheet> = {
  damage: {
    of: (creature, house) => formulaText(plannedFormula(blowOf(creature, house).damage)),
    traitsFor(wanted, creature, house) {
      const kind = blowOf(creature, house).missile ? ',missile' : '';
      const added = totalOf(blowOf(creature, house, { weapon: `1d6${kind}` }).damage.bonuses);
      return { weapon: withBonus(wanted, -added) + kind };
    },
  },
  // Initiative is the Dexterity modifier and nothing else, so one that is given stands. The AC stays as it was.
  initiative: {
    of: ({ sheet }) => sheet.dexterity,
    traitsFor: (wanted, { sheet }): RawFields =>
      sheet.dexterity === 0 ? { dex: String(wanted), ac: String(sheet.armourClass || 0) } : {},
  },
  attack: movedBy(
    'hit',
    ({ toHit }) => toHit || 0,
    (creature, house) => totalOf(blowOf(creature, house).toHit.bonuses),
  ),
  ac: { of: neededToHit, traitsFor: (wanted) => ({ ac: String(wanted - UNARMOURED) }) },
  speed: heldIn('speed', speedOf),
};
