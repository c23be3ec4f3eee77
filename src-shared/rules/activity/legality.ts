/** Whether a use of an activity is legal: its uses, its range, line of sight and the choice of targets. */

import { anchorOf, isPlaced } from '../../grid/areas';
import { gapBetween } from '../../grid/geometry';
import type { Activity } from '../../model/activity';
import { areAllies, type Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import { attempt } from '../../util/refusal';
import { bandAt, bandEndingAt } from '../ranges';
import { incapacityOf } from '../repertoire';
import { whySpent, whyUnaffordable } from '../resources';
import { distanceBetween, footprintOf, sightOf, type Placed } from '../space';
import type { Use } from '../system/actions';
import type { ActivityUse } from '../system/activities';
import type { Movement } from '../system/movement';
import type { RuleSystem } from '../system/system';
import { aimOf, targetOf, useOf } from './use';

function add(objections: string[], objection: string | false | undefined): void {
  if (objection) objections.push(objection);
}

/** Every rule that keeps the user from it, whatever the target. */
export function readinessObjections<Sheet>(
  { combat: { activities } }: RuleSystem<Sheet>,
  use: ActivityUse<Sheet>,
): string[] {
  const { actor, activity } = use;
  const objections: string[] = [];
  add(objections, !activities.isUsableWhenSpent?.(activity) && whySpent(actor, activity));
  add(objections, whyUnaffordable(actor, activity));
  for (const objection of activities.whyNotReady?.(use) ?? []) add(objections, objection);
  return objections;
}

type Metric = Pick<Movement<unknown>, 'distance' | 'lengthText' | 'ranges'>;

function awayText(metric: Metric, tiles: number): string {
  const band = bandAt(metric, tiles);
  return `${metric.lengthText?.(tiles) ?? `${tiles} tiles`} away${band ? ` (${band})` : ''}`;
}

const limitText = (metric: Metric, tiles: number): string =>
  bandEndingAt(metric, tiles) ?? metric.lengthText?.(tiles) ?? String(tiles);

export function whyOutOfReach(
  metric: Metric,
  state: PlayState,
  actor: Creature,
  range: number | null,
  target: Placed & { name: string },
): string | undefined {
  if (range === null) return undefined;
  const distance = distanceBetween(metric, actor, target, state.house);
  if (distance !== null && distance > range)
    return `${target.name} is ${awayText(metric, distance)}, and ${actor.name} reaches ${limitText(metric, range)}.`;
  return sightOf(state, actor, target) === 'none'
    ? `${actor.name} has no line of sight to ${target.name}.`
    : undefined;
}

function whyNotTarget<Sheet>(
  { combat: { activities } }: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  use: ActivityUse<Sheet>,
  target: Creature<Sheet>,
): string | undefined {
  const { actor, activity, area } = use;
  if (target.life === 'dead' && !activity.effect?.some((part) => activities.reachesTheDead?.(part)))
    return `${target.name} is already dead.`;
  const meant = area || activity.area ? 'anyone' : targetOf(activities.terms, activity);
  if (meant === 'foe' && target.id === actor.id) return `${actor.name} cannot be its own target.`;
  if (meant === 'ally' && !activities.helpsAnyone && !areAllies(target, actor))
    return `${target.name} is not ${actor.name}’s ally.`;
  return activities.whyNotAimed?.(state, use, target);
}

/** Every rule that the choice of targets, or of a place for an area, would break. */
export function targetingObjections<Sheet>(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  use: ActivityUse<Sheet>,
): string[] {
  const { movement, activities } = system.combat;
  const { actor, activity, targets, scenery, range, area, aimedAt, options } = use;
  const objections: string[] = [];
  for (const target of targets) add(objections, whyNotTarget(system, state, use, target));
  const aim = aimOf(system, state, activity, actor, options);
  const source = footprintOf(actor);
  const [toward] = aimedAt;
  if (aim.kind !== 'area') {
    for (const target of targets) add(objections, whyOutOfReach(movement, state, actor, range, target));
    for (const thing of scenery) add(objections, whyOutOfReach(movement, state, actor, range, thing));
  } else if (isPlaced(aim.shape) && area && source && toward) {
    const distance = movement.distance(
      ...gapBetween(source, anchorOf(aim.shape, source, toward)),
      state.house,
    );
    const { within } = aim.shape;
    if (distance > within)
      objections.push(
        `That area is ${awayText(movement, distance)}, and must be within ${limitText(movement, within)}.`,
      );
    if (sightOf(state, actor, { at: toward }) === 'none')
      objections.push(`${actor.name} has no line of sight to that tile.`);
  }
  add(objections, activities.whyNotAimed?.(state, use));
  return objections;
}

/** The first rule that a use would break, leaving aside whose turn it is. */
export function whyIllegal<Sheet>(
  system: RuleSystem<Sheet>,
  state: PlayState<Sheet>,
  activity: Activity,
  declared: Use<Sheet>,
): string | undefined {
  const incapacity = incapacityOf(system, declared.actor);
  if (incapacity) return `${declared.actor.name} is ${incapacity}.`;
  const found = attempt(() => {
    const use = useOf(system, state, activity, declared);
    return readinessObjections(system, use)[0] ?? targetingObjections(system, state, use)[0];
  });
  return found.kind === 'value' ? found.value : found.reason;
}
