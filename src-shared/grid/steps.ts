import { groundAt, heightAt, isInside, type Battlefield } from './battlefield';
import { lineBetween, squareAt, stepped, tilesUnder, type Tile } from './geometry';
import { barrierAt, sceneryAt } from './lookup';

export interface Stride {
  size: number;
  /** The most that one step may go up, and down. */
  rise: number;
  drop: number;
  /** Passes over chasms and low scenery. */
  leaps?: boolean;
}

function barrierBetween(field: Battlefield, a: Tile, b: Tile): string | undefined {
  const line = lineBetween(a, b);
  return barrierAt(field, a, line) ?? barrierAt(field, b, line);
}

function obstacleOn(field: Battlefield, tile: Tile, leaps: boolean): string | undefined {
  const ground = groundAt(field, tile);
  if (ground === 'rock') return isInside(field, squareAt(tile)) ? 'solid rock' : 'the edge of the field';
  if (ground === 'chasm' && !leaps) return 'a chasm';
  const scenery = sceneryAt(field, tile);
  return scenery && (scenery.tall || !leaps) ? `the ${scenery.name.toLowerCase()}` : undefined;
}

/** What keeps a creature of this size from standing with its top left corner on a tile, if anything does. */
export function obstacleAt(
  field: Battlefield,
  at: Tile,
  size: number,
  leaps: boolean = false,
): string | undefined {
  for (const tile of tilesUnder(at, size)) {
    const obstacle =
      obstacleOn(field, tile, leaps) ??
      // No step leads off a tile whose very middle a wall runs through.
      barrierAt(field, tile, lineBetween(tile, tile)) ??
      (tile.x > at.x ? barrierBetween(field, tile, stepped(tile, { x: -1, y: 0 })) : undefined) ??
      (tile.y > at.y ? barrierBetween(field, tile, stepped(tile, { x: 0, y: -1 })) : undefined);
    if (obstacle) return obstacle;
  }
  return undefined;
}

function cornerInWay(field: Battlefield, from: Tile, to: Tile, leaps: boolean): string | undefined {
  const one = { x: from.x, y: to.y };
  const other = { x: to.x, y: from.y };
  if (groundAt(field, one) === 'rock' || groundAt(field, other) === 'rock') return 'a corner of rock';
  return !leaps && sceneryAt(field, one) && sceneryAt(field, other) ? 'scenery on both sides' : undefined;
}

/** What stops one step to a neighbouring tile, if anything does. Creatures are not counted. */
export function obstacleBetween(
  field: Battlefield,
  from: Tile,
  to: Tile,
  { size, rise, drop, leaps = false }: Stride,
): string | undefined {
  const standing = obstacleAt(field, to, size, leaps);
  if (standing) return standing;
  const by = { x: to.x - from.x, y: to.y - from.y };
  for (const tile of tilesUnder(from, size)) {
    const next = stepped(tile, by);
    const climb = heightAt(field, next) - heightAt(field, tile);
    const obstacle =
      barrierBetween(field, tile, next) ??
      (by.x !== 0 && by.y !== 0 ? cornerInWay(field, tile, next, leaps) : undefined) ??
      (climb > rise || -climb > drop ? 'a ledge' : undefined);
    if (obstacle) return obstacle;
  }
  return undefined;
}
