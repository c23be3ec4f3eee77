import { bestRoll, formulaText, plainDice } from '../../dice/notation';
import { PLAIN_MOVES } from '../../features/movement/forced';
import { capitalised } from '../../forms/specs';
import type { Outcome } from '../../model/outcome';
import { totalOf } from '../../rules/breakdown';
import type { ActivityRules } from '../../rules/system/activities';
import type { Terms } from '../../rules/system/terms';
import type { Tests } from '../../rules/system/tests';
import { normalAcParts } from './armour-class';
import type { Sheet } from './sheet';

const D20 = plainDice(1, 20);

/** A natural 20 always hits, and is a critical hit where 19 would have hit too. A natural 1 always misses. */
function judge(over: number, [face]: readonly number[]): Outcome {
  if (face === 20) return over >= 1 ? 'critical' : 'success';
  return face !== 1 && over >= 0 ? 'success' : 'failure';
}

export const TERMS: Terms = {
  example: 'Ogre Sweep recharge=5 area="cone 2" hit="1[W] damage, prone"',
  costs: [],
  defences: [{ value: 'ac', label: 'AC' }],
  saves: capitalised(['dex', 'str']),
  usualDifficulty: 15,
  figures: { attack: 'to hit', save: 'saves', damage: 'damage', others: ['AC', 'initiative'] },
  conditions: [],
};

export const TESTS: Tests<Sheet> = {
  attack: ({ house }, target, _defence, bonuses) => ({
    kind: 'attack',
    roll: { dice: D20, bonuses },
    against: { label: 'AC', value: totalOf(normalAcParts(target, house)) },
    judge,
  }),
  save: (_state, { sheet }, against, dc, bonuses) => ({
    kind: 'save',
    roll: { dice: D20, bonuses: [{ label: against, value: sheet[against as 'dex' | 'str'] }, ...bonuses] },
    against: { label: 'difficulty', value: dc },
  }),
  damage: (_state, roll, { outcome }) =>
    outcome === 'critical'
      ? {
          dice: { dice: [], flat: 0 },
          bonuses: [
            { label: `${formulaText(roll.dice)} at its maximum`, value: bestRoll(roll.dice) },
            ...roll.bonuses,
          ],
        }
      : roll,
};

export const ACTIVITIES: ActivityRules<Sheet> = { ...PLAIN_MOVES, terms: TERMS };
