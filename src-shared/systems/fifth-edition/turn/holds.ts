/** A grapple is the condition `grappled`, whose source is the grappler. It drags its captive along, until it loses hold. */

import { DIRECTIONS, stepped, stepsApart, type Tile } from '../../../grid/geometry';
import { moveAlong } from '../../../features/traps/meeting';
import type { Activity } from '../../../model/activity';
import type { Creature } from '../../../model/creature';
import type { Effect } from '../../../model/effect';
import { findCreature, type PlayState } from '../../../model/state';
import type { StepContext } from '../../../rules/context';
import { endEffectsWhere } from '../../../rules/effects';
import { hindranceAt } from '../../../rules/space';
import type { ActivityUse } from '../../../rules/system/activities';
import { incapacity } from '../creature/statuses';
import { sizeOf } from '../sheet/numbers';
import type { Sheet } from '../sheet/sheet';
import { SIZES } from '../words/kinds';
import { settingsOf } from '../words/settings';
import { longestReachOf } from './reach';

/** How many sizes larger the first is than the second. */
export const sizesAbove = (a: Creature<Sheet>, b: Creature<Sheet>): number =>
  SIZES.indexOf(sizeOf(a)) - SIZES.indexOf(sizeOf(b));

export const isGrapple = ({ name, implies }: Effect): boolean =>
  name === 'grappled' || !!implies?.includes('grappled');

export const isHeldBy = ({ id, effects }: Creature, grappler: Creature): boolean =>
  id !== grappler.id && effects.some((effect) => effect.source === grappler.id && isGrapple(effect));

const isInReach = (grappler: Creature<Sheet>, { at, size }: Creature): boolean =>
  !grappler.at || !at || stepsApart(grappler.at, grappler.size, at, size) <= longestReachOf(grappler);

export const captivesOf = (state: PlayState<Sheet>, grappler: Creature<Sheet>): Creature<Sheet>[] =>
  state.creatures.filter((each) => isHeldBy(each, grappler) && isInReach(grappler, each));

/** What a grapple keeps of the ability that made it, where that can hold only so many. */
export const limbOf = (activity: Activity): { limb: string } | undefined =>
  settingsOf(activity).limbs ? { limb: activity.name } : undefined;

export function whyNoLimb(
  { creatures }: PlayState<Sheet>,
  { actor, activity }: ActivityUse<Sheet>,
  target: Creature | undefined,
): string | undefined {
  const { limbs } = settingsOf(activity);
  if (!limbs || !target) return undefined;
  const held = creatures.filter(
    ({ life, effects }) =>
      life !== 'dead' &&
      effects.some((each) => each.source === actor.id && each.own?.limb === activity.name && isGrapple(each)),
  );
  return held.length >= limbs && !held.some(({ id }) => id === target.id)
    ? `${actor.name} can hold no more with ${activity.name}, and must first let go.`
    : undefined;
}

/** Ends a hold, with all else that the same escape would end. */
export function breakHold(ctx: StepContext<Sheet>, captive: string, hold: Effect): void {
  endEffectsWhere(
    ctx,
    ({ id, source, escapeDc }, bearer) =>
      bearer.id === captive &&
      (id === hold.id || (escapeDc !== undefined && escapeDc === hold.escapeDc && source === hold.source)),
  );
}

/** Brings a captive after a grappler that has just stepped: by the same step, or else onto any free tile in reach. */
export function drag(ctx: StepContext<Sheet>, before: Creature<Sheet>, id: string): void {
  const grappler = ctx.creature(before.id);
  const captive = ctx.creature(id);
  const from = captive.at;
  if (!from || !before.at || !grappler.at || isInReach(grappler, captive)) return;
  const step: Tile = { x: grappler.at.x - before.at.x, y: grappler.at.y - before.at.y };
  const to = [step, ...DIRECTIONS]
    .map((direction) => stepped(from, direction))
    .find((at) => !hindranceAt(ctx.state, captive, at) && isInReach(grappler, { ...captive, at }));
  if (to) moveAlong(ctx, id, [to], { forced: true });
}

/**
 * Ends each grapple whose grappler is gone or incapacitated, or that a move has stretched too far. One that the DM has given
 * by hand has whoever had the turn as its source, so distance alone does not end it.
 */
export function loosenGrapples(ctx: StepContext<Sheet>): void {
  for (const captive of ctx.state.creatures)
    for (const hold of captive.effects) {
      if (!isGrapple(hold) || hold.source === null || hold.source === captive.id) continue;
      const grappler = findCreature(ctx.state, hold.source);
      const hasMoved = (): boolean =>
        ctx.facts.some(
          (fact) =>
            fact.type === 'creatureMoved' && (fact.creature === captive.id || fact.creature === hold.source),
        );
      if (!grappler || incapacity(grappler) || (!isInReach(grappler, captive) && hasMoved()))
        breakHold(ctx, captive.id, hold);
    }
}
