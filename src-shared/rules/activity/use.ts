/** Works out one use of an activity: its aim, its range, and whom it reaches. `perform.ts` plays it. */

import type { Values } from '../../forms/values';
import { isPlaced, surrounds } from '../../grid/areas';
import type { Activity, Part } from '../../model/activity';
import { areAllies, areEnemies, type Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import { memoize } from '../../util/memo';
import { refuse } from '../../util/refusal';
import { coverageOf } from '../space';
import type { Aim, Use } from '../system/actions';
import type { ActivityUse } from '../system/activities';
import type { RuleSystem } from '../system/system';
import type { Terms } from '../system/terms';

/** A use by a creature, or by a trap or an affliction. The game's own rules for activities apply only to a creature's. */
export type AnyUse<Sheet> =
  ActivityUse<Sheet> | (Omit<ActivityUse<Sheet>, 'actor' | 'declared'> & { actor: null });

/** Anything within this many tiles is struck in melee, unless the game says otherwise. */
const LONGEST_REACH = 2;

const KINDLY: readonly Part['kind'][] = ['heal', 'temp', 'modifier', 'resistance', 'clear', 'counter'];

/** Whether a part is played once for a whole use, and not on each target. */
export const isForTheUser = ({ self, kind }: Part): boolean =>
  self === true || kind === 'shift' || kind === 'note';

function usualTarget({ passive, test, sequence, effect = [] }: Activity): string {
  if (passive || test === 'check') return 'self';
  const aimed = effect.filter((part) => !isForTheUser(part));
  if (test || sequence || aimed.some(({ kind }) => !KINDLY.includes(kind))) return 'foe';
  return aimed.length > 0 ? 'anyone' : 'self';
}

const targets = memoize(
  (activity: Activity, terms: Terms): string =>
    activity.target ?? terms.usualTarget?.(activity) ?? usualTarget(activity),
);

/** Whom an activity is for: a `foe`, an `ally`, `anyone`, its user (`self`), or one of the game's own. */
export const targetOf = (terms: Terms, activity: Activity): string => targets(activity, terms);

const isImplied = memoize((activity: Activity, terms: Terms): boolean => {
  const target = targetOf(terms, activity);
  return target === 'self' || !!terms.targets?.some(({ value, implied }) => implied && value === target);
});

/** Whether the rules find its target, so that the DM chooses none. */
export const impliesTarget = (terms: Terms, activity: Activity): boolean => isImplied(activity, terms);

/** Whether a creature is on a side that a zone or an aura catches. */
export const isCaught = ({ catches = 'foes' }: Activity, user: Creature, creature: Creature): boolean =>
  catches === 'everyone' || (catches === 'allies' ? areAllies : areEnemies)(creature, user);

/** One blow of the user's own weapon. */
export const BASIC_ATTACK: Activity = {
  name: 'Attack',
  test: 'attack',
  hit: [{ kind: 'damage', amount: { formula: '0', weapons: 1 } }],
};

/** A basic attack is told without its name, as in "Maren hits Goblin". */
export const isBasicAttack = ({ name }: Activity): boolean => name === 'Attack';

export const declaredOn = <Sheet, Options = Values>(
  actor: Creature<Sheet>,
  target: Creature<Sheet>,
  options: Options = {} as Options,
): Use<Sheet, Options> => ({ actor, targets: [target], scenery: [], tiles: [], options });

export function aimOf<Sheet>(
  { combat: { activities } }: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  activity: Activity,
  actor: Creature<Sheet>,
  options: Values,
): Aim {
  const own = activities.aim?.(state, activity, actor, options);
  if (own) return own;
  const { area: shape, catches = 'foes' } = activity;
  if (!shape) return { kind: impliesTarget(activities.terms, activity) ? 'none' : 'creatures' };
  // An area cannot spread from a lair, which is nowhere on the field, so the DM says whom it catches.
  return state.field && !actor.at && !isPlaced(shape)
    ? { kind: 'creatures' }
    : { kind: 'area', shape, catches };
}

type Reached<Sheet> = Pick<ActivityUse<Sheet>, 'targets' | 'scenery' | 'area' | 'aimedAt'>;

function reachedBy<Sheet>(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  activity: Activity,
  { actor, targets, scenery, tiles, options }: Use<Sheet>,
): Reached<Sheet> {
  const { activities } = system.combat;
  const aim = aimOf(system, state, activity, actor, options);
  if (aim.kind === 'none') {
    const implied = targetOf(activities.terms, activity);
    const target = implied === 'self' ? actor : (activities.impliedTarget?.(state, implied, actor) ?? actor);
    return { targets: [target], scenery: [], area: null, aimedAt: tiles };
  }
  if (aim.kind !== 'area' || !state.field) return { targets, scenery, area: null, aimedAt: tiles };

  const toward =
    (surrounds(aim.shape) ? actor.at : (tiles[0] ?? targets[0]?.at ?? scenery[0]?.at)) ??
    refuse(`Say where ${activity.name} is aimed.`);
  const { tiles: area, reaches, caught } = coverageOf(state, actor, aim, toward);
  const struck = (aim.catches === 'everyone' ? state.field.scenery : scenery).filter(reaches);
  // Saves are asked for in the order in which the DM named the targets.
  const place = ({ id }: Creature): number => targets.findIndex((each) => each.id === id) + 1 || Infinity;
  const inOrder =
    activity.test === 'save' && targets.length > 0
      ? caught.toSorted((a, b) => place(a) - place(b) || 0)
      : caught;
  return { targets: inOrder, scenery: struck, area, aimedAt: [toward] };
}

function prepared<Sheet>(
  { combat: { activities } }: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  activity: Activity,
  declared: Use<Sheet>,
  { targets, scenery, area, aimedAt }: Reached<Sheet>,
): ActivityUse<Sheet> {
  const shape = activity.area;
  const range = (shape && isPlaced(shape) ? shape.within : activity.range) ?? null;
  const reach = shape && !isPlaced(shape) ? undefined : (range ?? 1) > LONGEST_REACH ? 'ranged' : 'melee';
  const { actor, options } = declared;
  const use = { activity, declared, actor, options, range, reach, targets, scenery, area, aimedAt } as const;
  return activities.prepare?.(state, use) ?? use;
}

export const useOf = <Sheet>(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  activity: Activity,
  declared: Use<Sheet>,
): ActivityUse<Sheet> =>
  prepared(system, state, activity, declared, reachedBy(system, state, activity, declared));

/** A use on just the creatures that are declared, with no area laid out. */
export const useOn = <Sheet>(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  activity: Activity,
  declared: Use<Sheet>,
): ActivityUse<Sheet> =>
  prepared(system, state, activity, declared, {
    targets: declared.targets,
    scenery: [],
    area: null,
    aimedAt: [],
  });

/** A use with some things changed. A spread would give each result a shape of its own, and slow all that reads a use. */
export const changedUse = <Sheet>(
  use: ActivityUse<Sheet>,
  changes: Partial<ActivityUse<Sheet>>,
): ActivityUse<Sheet> => Object.assign({}, use, changes);

/** The use of an activity that no creature makes, such as a trap's. */
export const useWithoutUser = <Sheet>(
  activity: Activity,
  targets: readonly Creature<Sheet>[],
): AnyUse<Sheet> => ({
  activity,
  actor: null,
  options: {},
  range: null,
  reach: undefined,
  targets,
  scenery: [],
  aimedAt: [],
  area: null,
});
