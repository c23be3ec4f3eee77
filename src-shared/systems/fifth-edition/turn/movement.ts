/** Moving on the field: what a step costs, who is in the way, and all that a walk sets off. */

import { destinationFor } from '../../../features/movement/forced';
import { lawfulRoute, Wayfinder } from '../../../features/movement/routes';
import { fallBack, moveAlong } from '../../../features/traps/meeting';
import { sameTile, stepsApart, tileText, type Tile } from '../../../grid/geometry';
import { areAllies, areEnemies, type Creature } from '../../../model/creature';
import { findCreature, type PlayState } from '../../../model/state';
import { canMoveSetOff } from '../../../rules/activity/moves';
import type { StepContext } from '../../../rules/context';
import type { HasActivities } from '../../../rules/repertoire';
import { sightOf } from '../../../rules/space';
import type { Gait } from '../../../rules/system/actions';
import { houseValue } from '../../../rules/system/house-rules';
import type { Movement } from '../../../rules/system/movement';
import { has, incapacity } from '../creature/statuses';
import { distance, HOUSE, is2024, LONG_DIAGONAL } from '../house';
import { sizeOf } from '../sheet/numbers';
import type { Sheet } from '../sheet/sheet';
import { captivesOf, drag, isHeldBy, sizesAbove } from './holds';
import { provoke, provokedAt, provokesNobody } from './opportunity';
import { feetText, haltOf, movementLeft, usualMode, type Mode } from './speed';

/** `owners` says what weapons a creature's gear lends it, for their reach. */
export const movementOf = (owners: HasActivities<Sheet>): Movement<Sheet> => ({
  distance,
  lengthText: feetText,
  stepCost: ({ diagonal, toRough, rise }, house) =>
    Math.max(Math.abs(rise), diagonal && houseValue(house, HOUSE.longDiagonals) ? LONG_DIAGONAL : 1) +
    (toRough ? 1 : 0),
  stepHeight: () => 1,
  crossesFallen: true,
  passing(mover, other, house) {
    const isPassable =
      !areEnemies(mover, other) ||
      other.life !== 'up' ||
      Math.abs(sizesAbove(mover, other)) >= 2 ||
      isHeldBy(other, mover);
    if (!is2024(house)) return isPassable ? 'rough' : 'barred';
    if (areAllies(mover, other) || sizeOf(other) === 'tiny') return 'free';
    return isPassable || incapacity(other) ? 'rough' : 'barred';
  },
  provokedAt: (state, mover, tile, to) => provokedAt(owners, state, mover, tile, to),
});

/** How a creature moves just now. `tiles` is how far, where that is not what its turn has left. */
export function gaitOf(
  state: PlayState<Sheet>,
  mover: Creature<Sheet>,
  mode: Mode = usualMode(state, mover),
  tiles: number = movementLeft(state, mover, mode),
): Gait {
  const { house } = state;
  const isLoaded = captivesOf(state, mover).some(
    (captive) => sizesAbove(mover, captive) < 2 && !(is2024(house) && sizeOf(captive) === 'tiny'),
  );
  const isUnskilled = (mode === 'climb' || mode === 'swim') && !mover.sheet[mode];
  const extra = Number(has(mover, 'prone')) + Number(isUnskilled) + Number(isLoaded && is2024(house));
  const factor = isLoaded && !is2024(house) ? 2 : 1;
  const gait: Gait = {
    allowance: tiles > 0 && houseValue(house, HOUSE.longDiagonals) ? tiles + LONG_DIAGONAL - 1 : tiles,
    provokes: !provokesNobody(state, mover),
    lengthText: feetText,
    climbs: mode === 'fly' || mode === 'climb',
    leaps: mode === 'fly',
  };
  if (extra > 0 || factor > 1) gait.costs = (usual) => (usual + extra) * factor;
  return gait;
}

/** The source of a creature's fear, if a path would take it nearer to one that it can see. */
function fearedAlong(state: PlayState, mover: Creature, path: readonly Tile[]): Creature | undefined {
  const { at, size, effects } = mover;
  for (const { name, implies, source } of effects) {
    const feared = (name === 'frightened' || implies?.includes('frightened')) && findCreature(state, source);
    const lurksAt = feared && feared.id !== mover.id && feared.life !== 'dead' && feared.at;
    if (!at || !lurksAt || sightOf(state, mover, feared) === 'none') continue;
    const stepsFrom = (tile: Tile): number => stepsApart(lurksAt, feared.size, tile, size);
    if (path.some((tile, place) => stepsFrom(tile) < stepsFrom(path[place - 1] ?? at))) return feared;
  }
  return undefined;
}

/** Goes along a path until something stops it, and gives how many tiles it went. Where nothing can, it goes in one stretch. */
function walk(ctx: StepContext<Sheet>, id: string, path: readonly Tile[], gait: Gait): number {
  const start = ctx.creature(id);
  const captives = captivesOf(ctx.state, start);
  const isCareful = captives.length > 0 || ctx.state.traps.length > 0 || canMoveSetOff(ctx);
  const trail = start.at ? [start.at, ...path] : path;
  const isStopped = (gone: number): boolean => {
    const mover = ctx.creature(id);
    const here = trail[gone];
    const isHalted = haltOf(ctx.state, mover) && !haltOf(ctx.state, start);
    const hasFallen = has(mover, 'prone') && !has(start, 'prone');
    return !!isHalted || hasFallen || !mover.at || !here || !sameTile(mover.at, here);
  };
  const provokesAt = (gone: number): boolean => {
    const here = trail[gone];
    return (
      gait.provokes &&
      !!here &&
      provokedAt(ctx.system, ctx.state, ctx.creature(id), here, path[gone]).length > 0
    );
  };

  let gone = 0;
  while (gone < path.length) {
    if (provokesAt(gone)) provoke(ctx, id, path.slice(gone));
    if (isStopped(gone)) break;
    let end = gone + 1;
    while (!isCareful && end < path.length && !provokesAt(end)) end++;
    const before = ctx.creature(id);
    const isClear = moveAlong(ctx, id, path.slice(gone, end));
    gone = end;
    for (const captive of captives) drag(ctx, before, captive.id);
    if (!isClear) break;
  }
  if (gone === path.length) return gone;
  fallBack(ctx, id, trail.slice(0, gone + 1));
  const { name, at } = ctx.creature(id);
  ctx.tell({ text: `${name}’s move is cut short`, ...(at && { aside: `at ${tileText(at)}` }), about: [id] });
  return gone;
}

/** Plans, tells and makes a move, and gives the movement that it took. */
export function moveBy(
  ctx: StepContext<Sheet>,
  mover: Creature<Sheet>,
  gait: Gait,
  waypoints: readonly Tile[],
): number {
  const { state } = ctx;
  const { path, cost } = lawfulRoute(ctx, mover, gait, waypoints);
  const feared = fearedAlong(state, mover, path);
  if (feared) ctx.forbid(`${mover.name} is frightened, and cannot move closer to ${feared.name}.`);
  if (ctx.isWorded)
    ctx.tell({
      text: `${mover.name} ${has(mover, 'prone') ? 'crawls' : gait.leaps ? 'flies' : 'moves'} ${feetText(path.length)}`,
      aside: `${feetText(cost)} of ${feetText(gait.allowance)}`,
      about: [mover.id],
    });
  const gone = walk(ctx, mover.id, path, gait);
  return gone === path.length
    ? cost
    : new Wayfinder(ctx.system.combat.movement, state, mover, gait).route(path.slice(0, gone)).cost;
}

/** A move that an activity grants, which takes nothing from the turn's own. The DM is asked where it ends. */
export function moveFreely(ctx: StepContext<Sheet>, mover: Creature<Sheet>, tiles: number): void {
  const gait = gaitOf(ctx.state, mover, undefined, haltOf(ctx.state, mover) ? 0 : tiles);
  const tile = destinationFor(ctx, mover, gait, 'moves');
  if (tile) moveBy(ctx, mover, gait, [tile]);
}
