import { formulaText } from '../../dice/notation';
import type { RawFields } from '../../forms/values';
import { plannedFormula, totalOf } from '../../rules/breakdown';
import { heldIn, movedBy, withBonus, type PrintedFigures } from '../../rules/system/printed-figures';
import { neededToHit, planAttack, UNARMOURED } from './attack-plan';
import { speedOf, type Sheet } from './sheet';

export const PRINTED_FIGURES: PrintedFigures<Sheet> = {
  damage: {
    of: (creature, house) => formulaText(plannedFormula(planAttack(creature, house).damage)),
    traitsFor(wanted, creature, house) {
      const kind = planAttack(creature, house).missile ? ',missile' : '';
      const added = totalOf(planAttack(creature, house, { weapon: `1d6${kind}` }).damage.bonuses);
      return { weapon: withBonus(wanted, -added) + kind };
    },
  },
  // Initiative is the Dexterity modifier and nothing else, so a Dexterity that is already set is kept. The AC does not change.
  initiative: {
    of: ({ sheet }) => sheet.dexterity,
    traitsFor: (wanted, { sheet }): RawFields =>
      sheet.dexterity === 0 ? { dex: String(wanted), ac: String(sheet.armourClass || 0) } : {},
  },
  attack: movedBy(
    'hit',
    ({ toHit }) => toHit || 0,
    (creature, house) => totalOf(planAttack(creature, house).toHit.bonuses),
  ),
  ac: { of: neededToHit, traitsFor: (wanted) => ({ ac: String(wanted - UNARMOURED) }) },
  speed: heldIn('speed', speedOf),
};
