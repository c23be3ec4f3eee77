/** Movement and shifting, a tile at a time. */

import { destinationFor } from '../../features/movement/forced';
import { lawfulRoute } from '../../features/movement/routes';
import { fallBack, meetTraps } from '../../features/traps/meeting';
import { FEET_PER_TILE, heightAt } from '../../grid/battlefield';
import { sameTile, tileText, type Tile } from '../../grid/geometry';
import type { Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import { isAnyoneWatchingMoves, watchStep } from '../../rules/activity/moves';
import { enterZones } from '../../rules/activity/zones';
import type { StepContext } from '../../rules/context';
import { fieldOf, roughnessOf } from '../../rules/space';
import type { Gait } from '../../rules/system/actions';
import { counted } from '../../util/text';
import { fall } from './fall-damage';
import { dragCaptive } from './grapple';
import { houseRules } from './house';
import { provoke } from './opportunity-attack';
import type { Sheet } from './sheet';
import { has, statusAmong } from './statuses';
import { rollStealth } from './stealth';

const HALTS = ['dead', 'unconscious', 'stunned', 'helpless', 'grappled', 'prone'];

/** The status, if any, that stops a move that is under way. */
const haltOf = (creature: Creature): string | undefined => statusAmong(creature, HALTS);

export function whyCannotShift(state: PlayState, creature: Creature): string | undefined {
  const status = statusAmong(creature, ['grappled', 'slowed']);
  if (status) return `${creature.name} is ${status}, and cannot shift.`;
  return creature.at && roughnessOf(state, creature.size)(creature.at)
    ? `${creature.name} cannot shift out of difficult terrain.`
    : undefined;
}

/** Moves a creature one tile, willingly or not. */
function stepTo(ctx: StepContext<Sheet>, id: string, to: Tile): void {
  const before = ctx.creature(id);
  ctx.emit({ type: 'creatureMoved', creature: id, path: [to] });
  dragCaptive(ctx, before);
  enterZones(ctx, id, before);
}

/** Moves a creature one tile, and makes it fall if that is over a ledge. */
export function stepOver(ctx: StepContext<Sheet>, { id, at }: Creature, to: Tile): void {
  const field = fieldOf(ctx.state);
  const drop = at ? heightAt(field, at) - heightAt(field, to) : 0;
  stepTo(ctx, id, to);
  if (drop > houseRules(ctx.state.house).stepHeight) fall(ctx, id, drop * FEET_PER_TILE);
}

function cutShort(ctx: StepContext<Sheet>, id: string, visited: readonly Tile[]): false {
  fallBack(ctx, id, visited);
  const { name, at } = ctx.creature(id);
  ctx.tell({ text: `${name}’s move is cut short`, ...(at && { aside: `at ${tileText(at)}` }), about: [id] });
  return false;
}

/** Goes a tile at a time, so that whatever a step sets off can stop the rest. Says whether it got there. */
function walk(
  ctx: StepContext<Sheet>,
  id: string,
  path: readonly Tile[],
  gait: Gait,
  stealth?: number,
): boolean {
  const start = ctx.creature(id);
  const isWatched = isAnyoneWatchingMoves(ctx);
  const cause = `${start.name} moves`;
  const visited = start.at ? [start.at] : [];
  for (const [place, tile] of path.entries()) {
    const offer = isWatched ? watchStep(ctx, ctx.creature(id)) : undefined;
    offer?.('action');
    if (gait.provokes) provoke(ctx, id, cause);

    const mover = ctx.creature(id);
    const halt = haltOf(mover);
    const expected = visited.at(-1);
    if ((halt && halt !== haltOf(start)) || !mover.at || !expected || !sameTile(mover.at, expected))
      return cutShort(ctx, id, visited);
    visited.push(tile);
    if (gait.climbs) stepTo(ctx, id, tile);
    else stepOver(ctx, mover, tile);
    const isLast = place === path.length - 1;
    // A leap passes over every trap but the one that it lands on.
    const isTrapped = gait.leaps ? isLast && meetTraps(ctx, id, start.at) : meetTraps(ctx, id, expected);
    offer?.('automatic', 'reaction');
    if (isTrapped && !isLast) return cutShort(ctx, id, visited);
  }
  rollStealth(ctx, id, stealth);
  return true;
}

/** Plans, tells and makes a move by the given tiles. */
export function moveBy(
  ctx: StepContext<Sheet>,
  mover: Creature<Sheet>,
  gait: Gait,
  verb: string,
  waypoints: readonly Tile[],
  note?: string,
  stealth?: number,
): boolean {
  const { path, cost } = lawfulRoute(ctx, mover, gait, waypoints);
  if (ctx.isWorded)
    ctx.tell({
      text: `${mover.name} ${verb} ${counted(path.length, 'tile')}`,
      aside: note ?? `${cost} of ${gait.allowance}`,
      about: [mover.id],
    });
  return walk(ctx, mover.id, path, gait, stealth);
}

/** A move that an ability grants. Where no tiles were given, the DM is asked for one. */
export function moveAsAsked(
  ctx: StepContext<Sheet>,
  mover: Creature<Sheet>,
  gait: Gait,
  verb: string,
  given: readonly Tile[],
): void {
  if (mover.at && has(mover, 'grappled')) return;
  const tile = destinationFor(ctx, mover, gait, verb, given.at(-1));
  if (tile) moveBy(ctx, mover, gait, verb, [tile]);
}

export function shiftFreely(ctx: StepContext<Sheet>, mover: Creature<Sheet>, allowance: number): void {
  if (!whyCannotShift(ctx.state, mover))
    moveAsAsked(ctx, mover, { allowance, provokes: false }, 'shifts', []);
}
