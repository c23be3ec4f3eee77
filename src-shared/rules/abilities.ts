/** A creature's own abilities: the list on its sheet, and each as an action with its button, its options and its odds. */

import type { FormField } from '../forms/fields';
import { choice, dice, int, text } from '../forms/specs';
import type { Values } from '../forms/values';
import type { Activity } from '../model/activity';
import type { Creature } from '../model/creature';
import { stageOf, type PlayState } from '../model/state';
import { memoize } from '../util/memo';
import { refuse } from '../util/refusal';
import { namesOf, normalized } from '../util/text';
import { cardLinesOf } from './activity-text/card';
import { checkActivity } from './activity-text/check';
import { readinessObjections, targetingObjections } from './activity/legality';
import { carryOut } from './activity/perform';
import { attackTest, causeOf, saveOf } from './activity/plans';
import { aimOf, impliesTarget, isBasicAttack, useOf } from './activity/use';
import { saveName } from './conditions';
import type { StepContext } from './context';
import { abilitiesOn, incapacityOf, keyOf, partsOf, repertoireOf } from './repertoire';
import { counterOf, usesLeft } from './resources';
import { isBurden } from './tracks';
import { requireTurn } from './rounds/fight';
import { DM_MODIFIER, EDGE, SAVE_OPTIONS, saveTest } from './saves';
import type { Action, Use } from './system/actions';
import type { Forecast } from './system/rolls';
import type { RuleSystem } from './system/system';
import { forecastOf } from './test-odds';

export const MOST_ABILITIES = 150;

/** The key of a creature's own ability, which no action of the system can have. */
export const abilityKey = (name: string): string => `ability ${normalized(name)}`;

/** A sheet with these abilities and no others. It refuses one that cannot be played. */
export function withAbilities<Sheet>(
  system: RuleSystem<Sheet>,
  sheet: Sheet,
  abilities: readonly Activity[],
): Sheet {
  if (abilities.length > MOST_ABILITIES) refuse(`A creature has at most ${MOST_ABILITIES} abilities.`);
  for (const ability of abilities) checkActivity(system.combat.activities.terms, ability);
  const twice = abilities.find(
    (ability, place) => abilities.findIndex((other) => keyOf(other) === keyOf(ability)) < place,
  );
  if (twice) refuse(`Two abilities are called “${twice.name}”.`);
  return abilities.length + abilitiesOn(sheet).length === 0 ? sheet : { ...sheet, abilities };
}

const OUTCOME = choice(
  'Outcome',
  { miss: 'Miss', hit: 'Hit', critical: 'Critical hit' },
  { key: 'outcome', blank: 'by the roll', rare: true },
);
const DIFFICULTY = int('Save difficulty', -999, 999, {
  key: 'dc',
  blank: 'as written',
  aliases: ['difficulty'],
});
const EXTRA = dice('Extra damage', { key: 'extra', blank: 'none' });
const TYPE = text('Damage type', 20, { key: 'type', blank: 'as usual', rare: true });

export const usualOptions = (activity: Activity): FormField[] => [
  ...(activity.test === 'attack' || activity.sequence ? [DM_MODIFIER, EDGE, OUTCOME] : []),
  ...(activity.test === 'save' ? [DIFFICULTY, ...SAVE_OPTIONS] : []),
  ...(partsOf(activity).some(({ kind }) => kind === 'damage') ? [EXTRA, TYPE] : []),
];

/** Forbids a creature that can do nothing at all. */
export function requireAble<Sheet>(ctx: StepContext<Sheet>, actor: Creature<Sheet>): void {
  const incapacity = incapacityOf(ctx.system, actor);
  if (incapacity) ctx.forbid(`${actor.name} is ${incapacity}.`);
}

export function payForActivity<Sheet>(
  ctx: StepContext<Sheet>,
  activity: Activity,
  declared: Use<Sheet>,
): void {
  const { activities } = ctx.system.combat;
  if (activity.passive) return;
  if (activities.pay) return activities.pay(ctx, activity, declared);
  if (!activity.anyTime && !activity.trigger && stageOf(ctx.state) === 'fighting')
    requireTurn(ctx, declared.actor);
  requireAble(ctx, declared.actor);
}

function titleOf<Sheet>(
  { content }: RuleSystem<Sheet>,
  activity: Activity,
  { actor, targets, scenery }: Use<Sheet>,
): string {
  const whom = activity.area && actor.at ? '' : namesOf([...targets, ...scenery]);
  const verb = content.spells?.levelOf(activity) === undefined ? 'uses' : 'casts';
  return isBasicAttack(activity)
    ? `${actor.name} attacks ${whom}`.trim()
    : `${actor.name} ${verb} ${activity.name}${whom && ` on ${whom}`}`;
}

/** Names the step, pays for an activity and plays it. */
export function useActivity<Sheet>(ctx: StepContext<Sheet>, activity: Activity, declared: Use<Sheet>): void {
  const { actor, targets } = declared;
  const title = ctx.isWorded ? titleOf(ctx.system, activity, declared) : '';
  ctx.name(title);
  payForActivity(ctx, activity, declared);
  if (title && activity.test !== 'attack' && activity.test !== 'check' && !activity.passive)
    ctx.tell({ text: title, about: [...new Set([actor, ...targets].map(({ id }) => id))] });
  carryOut(ctx, activity, declared);
}

/** The odds of a use against one target. For a save, the chance is that of the target failing. */
function forecastActivity<Sheet>(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  activity: Activity,
  declared: Use<Sheet>,
  target: Creature<Sheet>,
): Forecast | undefined {
  const { activities } = system.combat;
  const use = useOf(system, state, activity, declared);
  const struck = declared.targets.length > 0 ? target : (use.targets[0] ?? target);
  let odds: Forecast | undefined;
  if (activity.test === 'attack') odds = forecastOf(attackTest(system, state, use, struck));
  if (activity.test === 'save') {
    const save = saveOf(activities.terms, use);
    const { chance, summary, bonuses } = forecastOf(
      saveTest(system, state, struck, save, use.options, causeOf(system, use)),
    );
    const failing = `that ${struck.name} fails the ${saveName(activities.terms, save.against)}`;
    odds = { chance: chance === null ? null : 1 - chance, summary: `${failing}: ${summary}`, bonuses };
  }
  // A First line may move the user, so its aim cannot be judged yet.
  const objection =
    odds &&
    !activity.first &&
    (targetingObjections(system, state, use)[0] ?? readinessObjections(system, use)[0]);
  const usual = odds && objection ? { ...odds, objection } : odds;
  return activities.forecast ? activities.forecast(state, use, target, usual) : usual;
}

/** The uses that are left, for an action's button. */
export function standingOf(actor: Creature, activity: Activity): string | undefined {
  const { uses, spends } = activity;
  const left = usesLeft(actor, activity);
  if (left === 0) return 'spent';
  if (uses && uses.max > 1) return `${left} left`;
  if (!spends) return undefined;
  const counter = counterOf(actor, spends.counter) ?? { name: spends.counter, left: 0 };
  return `${counter.left} ${counter.name} ${isBurden(counter) ? 'so far' : 'left'}`;
}

/** The parts of an action that follow from an activity. `activityOf` may go by the house rules and the DM's options. */
export const activityAction = <Sheet>(
  activityOf: (house: Values, options: Values) => Activity,
): Pick<Action<Sheet>, 'aim' | 'perform' | 'forecast'> => ({
  aim: (state, actor, options, system) =>
    aimOf(system, state, activityOf(state.house, options), actor, options),
  perform: (ctx, use) => useActivity(ctx, activityOf(ctx.state.house, use.options), use),
  forecast: (state, use, target, system) =>
    forecastActivity(system, state, activityOf(state.house, use.options), use, target),
});

const actions = memoize((activity: Activity, system: RuleSystem): Action<unknown> => {
  const { activities } = system.combat;
  const { terms } = activities;
  const card = cardLinesOf(terms, activity);
  const usual: Action<unknown> = {
    key: abilityKey(keyOf(activity)),
    label: activity.name,
    help: card.map(({ label, text }) => (text ? `${label}: ${text}` : label)).join('\n'),
    targeted: !!activity.area || !impliesTarget(terms, activity),
    ...((activity.anyTime ?? activity.trigger) && { anyTurn: true }),
    options: activities.options?.(activity, usualOptions(activity)) ?? usualOptions(activity),
    card: () => card,
    standing: (actor) => standingOf(actor, activity),
    relevant: () => !activity.passive && !activity.trigger,
    ...activityAction(() => activity),
  };
  return activities.action?.(activity, usual) ?? usual;
});

export const actionFor = <Sheet>(system: RuleSystem<Sheet>, activity: Activity): Action<Sheet> =>
  actions(activity, system) as Action<Sheet>;

/** The action of an activity that a command carries a copy of, since its user does not have it. */
export const carriedActions = (
  system: RuleSystem,
  { activity }: { activity?: Activity },
): Action<unknown>[] => (activity ? [actionFor(system, activity)] : []);

const ownActions = memoize((sheet: object, system: RuleSystem) =>
  repertoireOf(system, sheet).abilities.map((ability) => actionFor(system, ability)),
);

export const ownActionsOf = <Sheet>(
  system: RuleSystem<Sheet>,
  { sheet }: Creature<Sheet>,
): readonly Action<Sheet>[] => ownActions(sheet as object, system) as Action<Sheet>[];
