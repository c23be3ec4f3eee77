import { Wayfinder } from '../features/movement/routes';
import { entersKnownTrap } from '../features/traps/places';
import type { Battlefield, Door } from '../grid/battlefield';
import {
  crosses,
  lineBetween,
  squareAt,
  stepped,
  stepsApart,
  tilesOf,
  tilesUnder,
  type Tile,
} from '../grid/geometry';
import { doorsAt } from '../grid/lookup';
import { pathTo, spread, type Reached, type Walker } from '../grid/paths';
import { areEnemies, type Creature } from '../model/creature';
import type { PlayState } from '../model/state';
import { covers, distanceBetween, fieldOf, occupantsOf, sightOf, type Placed } from '../rules/space';
import type { Gait } from '../rules/system/actions';
import type { Movement } from '../rules/system/movement';
import { onceFor } from '../util/memo';

/** How many tiles a creature will go out of its way to avoid provoking an attack or crossing a known trap. */
const MOST_DETOUR = 6;
/** A search for a way gives up after so many tiles. */
const MOST_TILES = 3000;

export interface Goal {
  target: Placed;
  /** The move must end within this many tiles of the target, and in sight of it. */
  reach: number;
  /** Scores a tile from 0 to 1. Among those in reach that this one move gets to, the first that scores highest is taken. */
  prefers?(tile: Tile): number;
}

export type Leg =
  /** `path` is every tile of it, and serves as a command's `tiles`. */
  | { kind: 'move'; path: Tile[]; cost: number; arrives: boolean; provokes: boolean }
  /** A door beside it is in the way, and a `swing` opens it. */
  | { kind: 'door'; door: Door }
  /** A fallen enemy beside it bars the only way. */
  | { kind: 'body'; body: Creature };

const canOpen = ({ open, locked, secret }: Door): boolean => !open && !locked && !secret;

const withDoorsOpen = onceFor((field: Battlefield): Battlefield =>
  field.doors.some(canOpen) ? { ...field, doors: field.doors.filter((door) => !canOpen(door)) } : field,
);

function doorToward(field: Battlefield, from: Tile, size: number, to: Tile): Door | undefined {
  const by = { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) };
  return tilesOf(squareAt(from, size))
    .flatMap((tile) =>
      [tile, stepped(tile, by)]
        .flatMap((each) => doorsAt(field, each))
        .filter(({ segment }) => crosses(segment, lineBetween(tile, stepped(tile, by)))),
    )
    .find(canOpen);
}

/** Whether a target is within reach and in sight. Without a field, everything is. */
export const isInReach = (
  metric: Pick<Movement<unknown>, 'distance'>,
  state: PlayState,
  from: Placed,
  target: Placed,
  reach: number,
): boolean =>
  (distanceBetween(metric, from, target, state.house) ?? 0) <= reach &&
  sightOf(state, from, target) !== 'none';

/** Whether a step from this tile provokes an attack from anyone that the creature knows of. */
const isThreatened = <Sheet>(finder: Wayfinder<Sheet>, tile: Tile): boolean =>
  finder.provokedAt(tile).some(({ hidden }) => !hidden);

/** The whole way to within reach of a goal or, where there is none, to as near as the creature can come. */
function wayToward<Sheet>(
  movement: Movement<Sheet>,
  state: PlayState<Sheet>,
  actor: Creature<Sheet>,
  gait: Gait,
  { target, reach, prefers }: Goal,
  goal: Tile,
): { way: Tile[]; isWhole: boolean; finder: Wayfinder<Sheet> } {
  const { size, id } = actor;
  const { size: goalSize = 1 } = target;
  const openField = withDoorsOpen(fieldOf(state));
  const opened = openField === state.field ? state : { ...state, field: openField };
  const finder = new Wayfinder(movement, opened, actor, gait);
  const { start } = finder;
  const apart = (tile: Tile): number => stepsApart(tile, size, goal, goalSize);
  const left = (tile: Tile): number => Math.max(0, apart(tile) - reach);
  const serves = (table: PlayState, at: Tile): boolean =>
    left(at) === 0 && isInReach(movement, table, { at, size }, target, reach);

  // Each step is priced by how much it adds to the shortest conceivable way, so the search heads for the target.
  let leaving: Tile | null = null;
  let toll = 0;
  const walker: Walker = {
    costOf(from, to) {
      const cost = finder.costOf(from, to);
      if (cost === null) return null;
      if (from !== leaving) {
        leaving = from;
        toll = (isThreatened(finder, from) ? MOST_DETOUR : 0) - left(from);
      }
      return cost + toll + left(to) + (entersKnownTrap(state, actor, from, to) ? MOST_DETOUR : 0);
    },
  };
  const spare = gait.allowance - left(start);
  let best: { end: Reached; score: number } | undefined;
  let nearest: Reached | undefined;
  let tried = 0;
  let giveUpAt = Infinity;
  for (const end of spread(start, Infinity, walker)) {
    const { tile, cost } = end;
    if (++tried > MOST_TILES || cost > giveUpAt || (best && cost > spare)) break;
    const isThere = serves(apart(tile) <= 1 ? opened : state, tile);
    if (isThere) giveUpAt = Math.min(giveUpAt, cost + MOST_DETOUR);
    const isNearer = !nearest || apart(tile) < apart(nearest.tile);
    if (!(isThere || isNearer)) continue;
    const occupants = occupantsOf(state, squareAt(tile, size), id);
    if (occupants.some(({ life }) => life === 'up' || !movement.crossesFallen)) continue;
    if (isNearer) nearest = end;
    if (!isThere) continue;
    // A creature stands over a body only where it has no other place.
    const score = (prefers?.(tile) ?? 1) - occupants.length;
    if (!best || score > best.score) best = { end, score };
    if (score >= 1) break;
  }

  const end = best?.end ?? nearest;
  return { way: end ? pathTo(end) : [], isWhole: best !== undefined, finder };
}

/** The first fallen enemy on the way that a creature would have, if the fallen were not there. */
function bodyInTheWay<Sheet>(
  movement: Movement<Sheet>,
  state: PlayState<Sheet>,
  actor: Creature<Sheet>,
  gait: Gait,
  goal: Goal,
  at: Tile,
): Creature<Sheet> | undefined {
  const bodies = state.creatures.filter(
    (each) => each.life !== 'up' && each.life !== 'dead' && each !== goal.target && areEnemies(each, actor),
  );
  if (bodies.length === 0) return undefined;
  const cleared = { ...state, creatures: state.creatures.filter((each) => !bodies.includes(each)) };
  const { way, isWhole } = wayToward(movement, cleared, actor, gait, goal, at);
  for (const tile of isWhole ? way : []) {
    const body = bodies.find((each) => covers(tilesUnder(tile, actor.size), each));
    if (body) return body;
  }
  return undefined;
}

/**
 * The next leg of a way to within reach of something, however many moves the whole takes. Where no free tile is in
 * reach, it comes as near as it can, or goes to the body that bars it. It gives nothing without a field, or where no move
 * would help.
 */
export function approach<Sheet>(
  movement: Movement<Sheet>,
  state: PlayState<Sheet>,
  actor: Creature<Sheet>,
  gait: Gait,
  goal: Goal,
): Leg | undefined {
  const { field } = state;
  const { at: start, size } = actor;
  const { target, reach } = goal;
  if (!field || !start || !target.at) return undefined;
  const serves = (at: Tile): boolean => isInReach(movement, state, { at, size }, target, reach);
  const found = wayToward(movement, state, actor, gait, goal, target.at);
  const body =
    found.isWhole || movement.crossesFallen
      ? undefined
      : bodyInTheWay(movement, state, actor, gait, goal, target.at);
  if (body && isInReach(movement, state, actor, body, 1)) return { kind: 'body', body };
  const { way, finder } = body?.at
    ? wayToward(movement, state, actor, gait, { target: body, reach: 1 }, body.at)
    : found;

  const { path, cost } = (
    withDoorsOpen(field) === field ? finder : new Wayfinder(movement, state, actor, gait)
  ).asFarAsItGoes(way);
  const last = path.at(-1);
  if (last) {
    const provokes = [start, ...path.slice(0, -1)].some((tile) => isThreatened(finder, tile));
    return { kind: 'move', path, cost, arrives: serves(last), provokes };
  }
  const door = serves(start) ? undefined : doorToward(field, start, size, way[0] ?? target.at);
  return door && { kind: 'door', door };
}
