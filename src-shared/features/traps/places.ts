import { minBy } from 'es-toolkit';
import type { Battlefield } from '../../grid/battlefield';
import {
  DIRECTIONS,
  gapBetween,
  overlaps,
  squareAt,
  tilesAlong,
  tilesOf,
  type Rect,
  type Segment,
  type Tile,
} from '../../grid/geometry';
import { isOpenBetween } from '../../grid/sight';
import { isWithParty, type Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import type { LaidTrap } from '../../model/trap';
import { fieldOf, footprintOf, hindranceAt } from '../../rules/space';
import { clamp } from '../../util/clamp';
import { TRIGGERS } from './form';
import { isArmed, isKnown } from './machine';

export function tilesApart(a: Rect, b: Rect): number {
  const [columns, rows] = gapBetween(a, b);
  return Math.max(columns, rows);
}

export function tilesBeside([x1, y1, x2, y2]: Segment): Tile[] {
  const x = (x1 + x2) / 2;
  const y = (y1 + y2) / 2;
  return tilesAlong([x, y, x, y]);
}

/** Where a trap can be seen and reached: a rigged door, from either side. */
export function sitesOf({ doors }: Battlefield, { rect, on }: LaidTrap): Rect[] {
  const door = on === null ? undefined : doors.find(({ id }) => id === on);
  return door ? tilesBeside(door.segment).map((tile) => squareAt(tile)) : [rect];
}

/** Whether a creature is so many tiles or fewer from a trap, with no wall between. */
export function isWithin(field: Battlefield, trap: LaidTrap, creature: Creature, tiles: number): boolean {
  const stands = footprintOf(creature);
  if (!stands) return false;
  const nearest = ({ x, y, w, h }: Rect, to: Tile): Tile => ({
    x: clamp(to.x, x, x + w - 1),
    y: clamp(to.y, y, y + h - 1),
  });
  return sitesOf(field, trap).some(
    (site) =>
      tilesApart(site, stands) <= tiles &&
      tilesOf(stands).some((tile) => isOpenBetween(field, nearest(site, tile), tile)),
  );
}

/**
 * What a trap pushes a creature away from: its own tiles. One that stands on them is thrown back the way that it came, or
 * else off the nearest edge that has room.
 */
export function pushesFrom(
  state: PlayState,
  { rect }: LaidTrap,
  creature: Creature,
  cameFrom: Tile | null,
): Rect {
  const { at, size } = creature;
  if (!at || !overlaps(rect, squareAt(at, size))) return rect;
  const along = (way: Tile, tiles: number): Tile => ({ x: at.x + way.x * tiles, y: at.y + way.y * tiles });
  const tilesToLeave = (way: Tile): number => {
    let tiles = 1;
    while (overlaps(rect, squareAt(along(way, tiles), size))) tiles++;
    return hindranceAt(state, creature, along(way, tiles)) ? Infinity : tiles * Math.hypot(way.x, way.y);
  };
  const back = cameFrom && { x: Math.sign(cameFrom.x - at.x), y: Math.sign(cameFrom.y - at.y) };
  const way = back ?? minBy(DIRECTIONS, tilesToLeave);
  return way ? squareAt(along(way, -size), size) : rect;
}

const isUnderfoot = ({ raw: { trigger = 'plate' } }: LaidTrap): boolean =>
  !Object.entries(TRIGGERS).some(
    ([key, { underfoot }]) => !underfoot && key === trigger.trim().toLowerCase(),
  );

/** The armed traps that a step from one tile to another walks into. One that it already stood on is behind it. */
export const trapsEntered = ({ traps }: PlayState, size: number, from: Tile | null, to: Tile): LaidTrap[] =>
  traps.filter(
    (trap) =>
      overlaps(trap.rect, squareAt(to, size)) &&
      !(from && overlaps(trap.rect, squareAt(from, size))) &&
      isUnderfoot(trap) &&
      isArmed(trap),
  );

/** Only the party and its allies spring traps, since those who live there know where they are. */
export const springsTraps = (creature: Creature): boolean => isWithParty(creature);

export const entersKnownTrap = (state: PlayState, mover: Creature, from: Tile, to: Tile): boolean =>
  state.traps.length > 0 && springsTraps(mover) && trapsEntered(state, mover.size, from, to).some(isKnown);

export interface TrapAhead {
  trap: LaidTrap;
  /** How many steps lead onto it. */
  steps: number;
}

export function firstTrapOn(state: PlayState, mover: Creature, path: readonly Tile[]): TrapAhead | undefined {
  if (state.traps.length === 0 || !springsTraps(mover)) return undefined;
  for (const [at, tile] of path.entries()) {
    const [trap] = trapsEntered(state, mover.size, path[at - 1] ?? mover.at, tile);
    if (trap) return { trap, steps: at + 1 };
  }
  return undefined;
}

/** The latest trap that lies on a tile, or is rigged to a door beside it. */
export const trapAt = (state: PlayState, tile: Tile): LaidTrap | undefined =>
  state.traps.findLast((trap) =>
    [trap.rect, ...sitesOf(fieldOf(state), trap)].some((site) => overlaps(site, squareAt(tile))),
  );

export function heroesByNearness<Sheet>(
  { creatures }: PlayState<Sheet>,
  { rect }: LaidTrap,
): Creature<Sheet>[] {
  const gap = (hero: Creature): number => tilesApart(footprintOf(hero) ?? rect, rect);
  return creatures
    .filter((each) => springsTraps(each) && each.at && each.life === 'up')
    .sort((a, b) => gap(a) - gap(b));
}
