/** The attacks that one action holds: by Extra Attack, by Multiattack, and with a second light weapon. */

import type { Activity, Part } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import { findCreature, type PlayState } from '../../../model/state';
import { parseFormula } from '../../../dice/notation';
import { keyOf, repertoireOf } from '../../../rules/repertoire';
import { memoize, onceFor } from '../../../util/memo';
import { normalized } from '../../../util/text';
import { OWNERS } from '../creature/owners';
import { has } from '../creature/statuses';
import { isSpell } from '../rolls/blow';
import { scoreBonus } from '../sheet/numbers';
import type { Sheet } from '../sheet/sheet';
import { SCORES } from '../words/scores';
import { costOf, settingsOf } from '../words/settings';
import { hasTurn, spentBy } from './spent';

/** A stunt is paid for as an attack with no lines, and takes a whole action. */
export const fitsAttackAction = (activity: Activity): boolean =>
  activity.test === 'attack' && activity.hit !== undefined && !isSpell(activity);

/** For each step of a Multiattack, the keys of what may be done in it. */
type Steps = readonly (readonly string[])[];

/** A sequence that has uses or a price of its own can only be used whole. */
const multiattacksOn = onceFor((sheet: Sheet): Steps[] =>
  repertoireOf(OWNERS, sheet).abilities.flatMap((activity) => {
    const { sequence, uses, spends, trigger } = activity;
    if (!sequence || uses || spends || trigger || costOf(activity) !== 'action') return [];
    return [
      sequence.flatMap(({ name, times, or = [] }) =>
        Array<string[]>(times).fill([name, ...or].map(normalized)),
      ),
    ];
  }),
);

/** Whether each key can have a step of its own. An earlier one moves to another step where that makes room. */
function fitInto(steps: Steps, keys: readonly string[]): boolean {
  const takenBy: (string | undefined)[] = [];
  const place = (key: string, tried: Set<number>): boolean =>
    steps.some((step, at) => {
      if (!step.includes(key) || tried.has(at)) return false;
      tried.add(at);
      const other = takenBy[at];
      if (other !== undefined && !place(other, tried)) return false;
      takenBy[at] = key;
      return true;
    });
  return keys.every((key) => place(key, new Set()));
}

const fitsMultiattack = (sheet: Sheet, keys: readonly string[]): boolean =>
  multiattacksOn(sheet).some((steps) => fitInto(steps, keys));

/** Whether more may follow an activity as part of the same action. */
export const opensAction = ({ sheet }: Creature<Sheet>, activity: Activity): boolean =>
  fitsAttackAction(activity) || fitsMultiattack(sheet, [keyOf(activity)]);

/** Whether the action that a creature has begun has room for this too. */
export function continuesAction(creature: Creature<Sheet>, activity: Activity): boolean {
  const { made, isAttackAction } = spentBy(creature);
  const { sheet } = creature;
  if (!made) return false;
  if (isAttackAction && fitsAttackAction(activity) && made.length < (sheet.attacks ?? 1)) return true;
  return fitsMultiattack(sheet, [...made, keyOf(activity)]);
}

/** How many attacks the action that it has begun still holds. */
export function attacksLeft(state: PlayState, creature: Creature<Sheet>): number {
  const { made, isAttackAction } = spentBy(creature);
  if (!made || !hasTurn(state, creature) || has(creature, 'one attack')) return 0;
  const lengths = multiattacksOn(creature.sheet).map((steps) => (fitInto(steps, made) ? steps.length : 0));
  return Math.max(made.length, isAttackAction ? (creature.sheet.attacks ?? 1) : 0, ...lengths) - made.length;
}

/** Whether this is a second light weapon, whose one extra attack is still to come. */
export function isSecondWeapon(creature: Creature, activity: Activity): boolean {
  const { light, offHand } = spentBy(creature);
  return !!light && !offHand && !!settingsOf(activity).light && light !== keyOf(activity);
}

/** A damage part without its user's ability modifier. A figure that is typed into the dice is taken to hold that. */
function withoutModifier(part: Part, sheet: Sheet): Part {
  if (part.kind !== 'damage') return part;
  const { stat, ...amount } = part.amount;
  const score = SCORES.find((each) => each === stat);
  if (score) return scoreBonus(sheet, score) > 0 ? { ...part, amount } : part;
  const best = Math.max(scoreBonus(sheet, 'str'), scoreBonus(sheet, 'dex'));
  const held = Math.min(best, parseFormula(amount.formula).flat);
  return held > 0 ? { ...part, amount: { ...part.amount, formula: `${amount.formula}-${held}` } } : part;
}

const inOffHand = memoize((activity: Activity, sheet: Sheet): Activity => {
  const { hit = [] } = activity;
  const main = hit.findIndex(({ kind }) => kind === 'damage');
  return { ...activity, hit: hit.map((part, at) => (at === main ? withoutModifier(part, sheet) : part)) };
});

/** An activity as it is played, which differs only for the extra attack of a second light weapon. */
export function asWielded(state: PlayState<Sheet>, { id }: Creature, activity: Activity): Activity {
  const creature = settingsOf(activity).light && findCreature(state, id);
  if (!creature || !hasTurn(state, creature)) return activity;
  const { offHand, isOffHand } = spentBy(creature);
  return isOffHand && offHand === keyOf(activity) ? inOffHand(activity, creature.sheet) : activity;
}
