/** How things stand for a creature that is about to act, and the activities among which it chooses. */

import { partition } from 'es-toolkit';
import type { RawFields } from '../forms/values';
import { isPlaced, type Shape } from '../grid/areas';
import type { Activity } from '../model/activity';
import type { Creature } from '../model/creature';
import type { PlayState } from '../model/state';
import { abilityKey } from '../rules/abilities';
import { readinessObjections } from '../rules/activity/legality';
import { damageIn } from '../rules/activity/plans';
import { stepsOf } from '../rules/activity/sequence';
import { BASIC_ATTACK, declaredOn, impliesTarget, useOn } from '../rules/activity/use';
import { keyOf, repertoireOf } from '../rules/repertoire';
import { usesLeft, whyUnaffordable } from '../rules/resources';
import type { ActivityUse } from '../rules/system/activities';
import type { RuleSystem } from '../rules/system/system';
import type { Weights } from '../rules/system/tactics';
import { memoize } from '../util/memo';
import { attempt } from '../util/refusal';
import { enemiesOf, targetsOf } from './targets';

/** An ability that has no range, and is not a blow, is taken to reach so many tiles. */
export const USUAL_RANGE = 10;
const BLOWS = [
  'physical',
  'cutting',
  'slashing',
  'piercing',
  'thrusting',
  'smashing',
  'bludgeoning',
  'crushing',
];
const NO_WEIGHTS: Weights<unknown> = { harm: {} };

export interface Outlook<Sheet> {
  system: RuleSystem<Sheet>;
  weights: Weights<Sheet>;
  state: PlayState<Sheet>;
  actor: Creature<Sheet>;
  /** The enemies that it can pick out, the best first. */
  targets: Creature<Sheet>[];
}

/** An activity, with the key of its action and the DM's options that it is used with. */
export interface Option {
  key: string;
  activity: Activity;
  options: RawFields;
}

/** The plain attack, which every game has under this key. */
export const BASIC: Option = { key: 'attack', activity: BASIC_ATTACK, options: {} };

export const weightsOf = <Sheet>({ combat }: RuleSystem<Sheet>): Weights<Sheet> =>
  combat.tactics?.weights ?? (NO_WEIGHTS as Weights<Sheet>);

export function outlookOf<Sheet>(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  actor: Creature<Sheet>,
): Outlook<Sheet> {
  const weights = weightsOf(system);
  const enemies = weights.enemies?.(state, actor) ?? enemiesOf(state, actor);
  return { system, weights, state, actor, targets: targetsOf(system.combat.movement, state, actor, enemies) };
}

/** Whether the tactics ever choose an ability. The rules play passives and reactions, and a check has no odds to weigh. */
export const isChosen = <Sheet>(weights: Weights<Sheet>, activity: Activity): boolean =>
  !activity.passive &&
  !activity.trigger &&
  activity.test !== 'check' &&
  !weights.isNonCombat?.(activity) &&
  !weights.leaves?.(activity);

const isKeptForLater = ({ anyTime, uses, spends }: Activity): boolean => !!anyTime && !!(uses ?? spends);

/** A creature's own options: those for its turn, and those that it keeps for the ends of the others' turns. */
type Options = Record<'inTurn' | 'outOfTurn', readonly Option[]>;

const ownOptions = memoize((sheet: object, system: RuleSystem): Options => {
  const all = repertoireOf(system, sheet)
    .abilities.filter((activity) => isChosen(weightsOf(system), activity))
    .map((activity) => ({ key: abilityKey(keyOf(activity)), activity, options: {} }));
  const [outOfTurn, inTurn] = partition(
    all,
    ({ activity }) => isKeptForLater(activity) || !!weightsOf(system).isForOthersTurns?.(activity),
  );
  return { inTurn, outOfTurn };
});

export const ownOptionsOf = <Sheet>(system: RuleSystem<Sheet>, { sheet }: Creature<Sheet>): Options =>
  ownOptions(sheet as object, system as RuleSystem);

export const canAfford = <Sheet>({ system, actor }: Outlook<Sheet>, activity: Activity): boolean =>
  (usesLeft(actor, activity) > 0 || !!system.combat.activities.isUsableWhenSpent?.(activity)) &&
  !whyUnaffordable(actor, activity);

/** The use of an option on one creature, with no area laid out. */
export const useAt = <Sheet>(
  { system, state, actor }: Outlook<Sheet>,
  { activity, options }: Pick<Option, 'activity' | 'options'>,
  target: Creature<Sheet>,
): ActivityUse<Sheet> => useOn(system, state, activity, declaredOn(actor, target, options));

/** The creature's own options that the rules would let it use now, on the right target. */
export const readyOptions = <Sheet>(
  outlook: Outlook<Sheet>,
  among: readonly Option[] = ownOptionsOf(outlook.system, outlook.actor).inTurn,
): Option[] =>
  among.filter(
    (option) =>
      canAfford(outlook, option.activity) &&
      readinessObjections(outlook.system, useAt(outlook, option, outlook.actor)).length === 0,
  );

/** The steps of a sequence. It has none where it names one that its user lacks. */
export function stepsIn<Sheet>(
  { system, state, actor }: Pick<Outlook<Sheet>, 'system' | 'state' | 'actor'>,
  activity: Activity,
): Activity[] {
  const steps = attempt(() => stepsOf(system, state, actor, activity));
  return steps.kind === 'value' ? steps.value : [];
}

/** How far from its user a shape can catch anyone. */
export const extentOf = (shape: Shape): number =>
  isPlaced(shape) ? shape.within : 'length' in shape ? shape.length : shape.size;

/** From how far a use is made. Where the rules leave that to the DM, a blow needs the next tile and a spell does not. */
export function rangeOf<Sheet>(outlook: Outlook<Sheet>, use: ActivityUse<Sheet>): number {
  const { system, state, weights, actor } = outlook;
  const { activity, range, targets } = use;
  if (activity.sequence) {
    let least = range ?? Infinity;
    for (const step of new Set(stepsIn(outlook, activity)))
      if (!impliesTarget(system.combat.activities.terms, step))
        least = Math.min(
          least,
          rangeOf(outlook, useAt(outlook, { activity: step, options: {} }, targets[0] ?? actor)),
        );
    return least;
  }
  if (activity.area) return extentOf(activity.area);
  if (range !== null) return range;
  const [damage] = damageIn(activity.hit ?? activity.effect ?? []);
  if (damage?.amount.weapons) return weights.reach?.(state, actor) ?? 1;
  return activity.test === 'attack' && BLOWS.includes(damage?.type ?? 'physical') ? 1 : USUAL_RANGE;
}
