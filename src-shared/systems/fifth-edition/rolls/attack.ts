/** The basic attack, which strikes with whatever suits its user and the distance. */

import { maxBy, sumBy } from 'es-toolkit';
import { roughMean } from '../../../dice/mean';
import type { FormField } from '../../../forms/fields';
import { dice, int, toggle } from '../../../forms/specs';
import type { Activity } from '../../../model/activity';
import type { PlayState } from '../../../model/state';
import { activityAction, useActivity, usualOptions } from '../../../rules/abilities';
import { damageIn } from '../../../rules/activity/plans';
import { choicesOfSteps } from '../../../rules/activity/sequence';
import { BASIC_ATTACK } from '../../../rules/activity/use';
import { repertoireOf } from '../../../rules/repertoire';
import { whySpent } from '../../../rules/resources';
import type { Action, Use } from '../../../rules/system/actions';
import type { RuleSystem } from '../../../rules/system/system';
import { onceFor } from '../../../util/memo';
import { attempt } from '../../../util/refusal';
import { tilesApart } from '../creature/senses';
import type { Sheet } from '../sheet/sheet';
import { costOf, settingsOf } from '../words/settings';
import { isMelee, isRanged } from './blow';
import { provisosOf } from './charge';
import { COVER } from './cover';
import { fitted } from './usual-attack';

const RARE = { rare: true } as const;
const TWO_HANDED = toggle('In two hands', { key: 'two-handed' });
const THROWN = toggle('Thrown', {
  key: 'thrown',
  help: 'On a map, it is thrown at whatever is beyond its reach.',
});
const CHARGED = toggle('After a charge', { key: 'charged', help: 'On a map, this follows from the move.' });
const OF_ANY_ATTACK: readonly FormField[] = [
  COVER,
  toggle('An ally is beside the target', { key: 'teamed', ...RARE, help: 'On a map, Retcon sees that.' }),
  toggle('Knock out', {
    key: 'knockout',
    ...RARE,
    help: 'A melee hit that drops its target spares its life.',
  }),
  toggle('Magical', { key: 'magical', ...RARE }),
];

/** The DM's options for an activity, beside the kernel's. */
export function optionsFor(activity: Activity): FormField[] {
  if (activity.sequence)
    return [...OF_ANY_ATTACK, ...[TWO_HANDED, THROWN, CHARGED].map((each) => ({ ...each, ...RARE }))];
  if (activity.test === 'save' && activity.against === 'dex') return [{ ...COVER, ...RARE }];
  const provisos = provisosOf(activity);
  return [
    ...(provisos.includes('two-handed') ? [TWO_HANDED] : []),
    ...(provisos.includes('charged') ? [CHARGED] : []),
    ...(activity.test === 'attack' && settingsOf(activity).reach ? [THROWN] : []),
    ...(activity.test === 'attack' ? OF_ANY_ATTACK : []),
  ];
}

/** What can be done with an action as often as its user likes. */
const isAtWill = (activity: Activity): boolean =>
  (activity.test === 'attack' || !!activity.sequence) &&
  costOf(activity) === 'action' &&
  !(activity.uses ?? activity.spends ?? activity.area ?? activity.trigger ?? activity.passive) &&
  !settingsOf(activity).spell;

/** Damage that hangs on a proviso counts for half, so that of two alternatives one is counted. */
const strengthOf = onceFor(
  ({ hit = [], thenFailed = [] }: Activity): number =>
    1 +
    sumBy(
      damageIn([...hit, ...thenFailed]),
      ({ amount, only }) => (roughMean(amount.formula) + 6 * (amount.weapons ?? 0)) / (only ? 2 : 1),
    ),
);

/** An attack that would have disadvantage, or is ranged where there is no map, counts for this much. */
const AWKWARD = 0.4;

/** 0 where it does not reach. */
function worthOf(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  use: Use<Sheet>,
  given: Activity,
): number {
  const { actor, targets, options } = use;
  const activity = fitted(system, actor.sheet, given);
  if (activity.sequence) {
    const steps = attempt(() => choicesOfSteps(system, state, actor, activity));
    const worths = (choices: Activity[]): number[] =>
      choices.map((step) => worthOf(system, state, use, step));
    return steps.kind === 'value' ? sumBy(steps.value, (choices) => worths(choices).find(Boolean) ?? 0) : 0;
  }
  const distance = (targets[0] && tilesApart(actor, targets[0])) ?? 1;
  if (activity.test !== 'attack' || whySpent(actor, activity)) return 0;
  if (distance > (activity.range ?? (isRanged(activity) ? Infinity : 1))) return 0;
  const isAwkward =
    !isMelee({ activity, actor, options }, targets[0]) &&
    (distance <= 1 || distance > (settingsOf(activity).normal ?? Infinity));
  return strengthOf(activity) * (isAwkward ? AWKWARD : 1);
}

/** The sheet's own attack comes first, then a weapon in hand, then the best of its abilities, and last a bare fist. */
function usualAttackFor(system: RuleSystem<Sheet>, state: PlayState<Sheet>, use: Use<Sheet>): Activity {
  const { sheet } = use.actor;
  const { abilities, lent } = repertoireOf(system, sheet);
  // An action that has been begun can only go on with single attacks.
  const isBegun = state.fight.active === use.actor.id && !state.fight.actionsLeft.includes('action');
  const own = abilities.filter((each) => isAtWill(each) && !(isBegun && each.sequence));
  if (use.options.damage || own.length === 0) return BASIC_ATTACK;
  const worth = (activity: Activity): number => worthOf(system, state, use, activity);
  if (sheet.damage && worth(BASIC_ATTACK) > 0) return BASIC_ATTACK;
  const weapons = own.filter((each) => lent.some(({ activity }) => activity === each));
  const inHand = weapons.find((each) => worth(each) >= strengthOf(each));
  // Of a sequence and its only step that reaches, the step is told more plainly.
  const best = maxBy(own, (each) => worth(each) - (each.sequence ? 0.01 : 0)) ?? BASIC_ATTACK;
  if (worth(best) > 0) return best.sequence ? best : (inHand ?? best);
  // Nothing reaches, so the objection names the longest reach.
  return sheet.damage
    ? BASIC_ATTACK
    : (maxBy(own, ({ range, sequence }) => (sequence ? 0 : (range ?? 1))) ?? best);
}

export const attack: Action<Sheet> = {
  key: 'attack',
  label: 'Attack',
  help: 'Attacks with the sheet’s usual attack or the weapon in hand. A monster uses its best attack for the distance.',
  shortcut: 'A',
  targeted: true,
  options: [
    ...usualOptions(BASIC_ATTACK),
    int('Attack bonus', -99, 99, { key: 'bonus', blank: 'its own', ...RARE }),
    dice('Damage', { key: 'damage', blank: 'its own', ...RARE }),
    ...optionsFor({ name: '', sequence: [] }),
  ],
  forecast(state, use, target, system) {
    const chosen = usualAttackFor(system, state, use);
    const steps = chosen.sequence ? choicesOfSteps(system, state, use.actor, chosen).flat() : [];
    const first = steps.find((step) => worthOf(system, state, use, step) > 0) ?? steps[0] ?? chosen;
    const odds = activityAction<Sheet>(() => first).forecast?.(state, use, target, system);
    return odds && chosen !== BASIC_ATTACK ? { ...odds, summary: `${chosen.name}: ${odds.summary}` } : odds;
  },
  perform: (ctx, use) => useActivity(ctx, usualAttackFor(ctx.system, ctx.state, use), use),
};
