import { memoize, onceFor } from '../util/memo';
import { groundAt, type Battlefield } from './battlefield';
import {
  crosses,
  LARGEST_SIDE,
  lineBetween,
  overlaps,
  squareAt,
  stepsApart,
  tilesAlong,
  tilesOf,
  type Rect,
  type Segment,
  type Tile,
} from './geometry';
import { barrierAt, doorsAt, sceneryAt, wallsAt } from './lookup';
import { TileMap } from './tile-map';

export type Sight = 'clear' | 'partial' | 'none';

/** From the middle of a tile to near each of its corners. */
export const CORNERS = [-0.4, 0.4].flatMap((x) => [-0.4, 0.4].map((y): [number, number] => [x, y]));
const SCENERY_RADIUS = 0.35;
/** Up to this many steps, looking over the whole box is quicker than tracing a line. */
const NEARBY = 2;

export function hitsScenery({ x, y }: Tile, line: Segment): boolean {
  const near = 0.5 - SCENERY_RADIUS;
  const far = 0.5 + SCENERY_RADIUS;
  return (
    crosses(line, [x + near, y + near, x + far, y + far]) ||
    crosses(line, [x + near, y + far, x + far, y + near])
  );
}

const isWalledOff = (field: Battlefield, tile: Tile, line: Segment): boolean =>
  groundAt(field, tile) === 'rock' || barrierAt(field, tile, line, true) !== undefined;

/** Whether the box around two tiles holds no rock, wall or door, so that no line between them needs tracing. */
function isBareBetween(field: Battlefield, a: Tile, b: Tile): boolean {
  for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++) {
    for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) {
      const tile = { x, y };
      if (groundAt(field, tile) === 'rock' || wallsAt(field, tile).length + doorsAt(field, tile).length > 0)
        return false;
    }
  }
  return true;
}

const bareTilesOn = onceFor<Battlefield, TileMap<boolean>>(() => new TileMap());

/** Whether a tile and all its neighbours are bare, as most are. */
function isBareAround(field: Battlefield, tile: Tile): boolean {
  const known = bareTilesOn(field);
  const { x, y } = tile;
  return (
    known.get(tile) ?? known.set(tile, isBareBetween(field, { x: x - 1, y: y - 1 }, { x: x + 1, y: y + 1 }))
  );
}

/** Whether nothing solid lies between two tiles. Scenery does not stop what spreads, such as a blast. */
export function isOpenBetween(field: Battlefield, a: Tile, b: Tile): boolean {
  const steps = stepsApart(a, 1, b, 1);
  if ((steps <= 1 && isBareAround(field, a)) || (steps <= NEARBY && isBareBetween(field, a, b))) return true;
  const line = lineBetween(a, b);
  return !tilesAlong(line).some((tile) => isWalledOff(field, tile, line));
}

/**
 * Whether the middle of one tile is in view from the middle of another. Fog asks this of hundreds of tiles at a time,
 * so it walks from the eye and stops at the first thing in the way. It slips past a corner of rock on one side.
 */
export function isInView(field: Battlefield, eye: Tile, tile: Tile): boolean {
  const line = lineBetween(eye, tile);
  const columns = Math.abs(tile.x - eye.x);
  const rows = Math.abs(tile.y - eye.y);
  const dx = Math.sign(tile.x - eye.x);
  const dy = Math.sign(tile.y - eye.y);
  const isRock = (x: number, y: number): boolean => groundAt(field, { x, y }) === 'rock';
  for (let across = 0, down = 0; ;) {
    const at = { x: eye.x + across * dx, y: eye.y + down * dy };
    if (isWalledOff(field, at, line)) return false;
    if (across === columns && down === rows) return true;
    if (across + down > 0 && sceneryAt(field, at)?.tall && hitsScenery(at, line)) return false;
    const lead = (1 + 2 * across) * rows - (1 + 2 * down) * columns;
    if (lead === 0 && isRock(at.x + dx, at.y) && isRock(at.x, at.y + dy)) return false;
    if (lead <= 0) across++;
    if (lead >= 0) down++;
  }
}

function traceSight(field: Battlefield, from: Rect, to: Rect): Sight {
  const isClear = (line: Segment): boolean =>
    !tilesAlong(line).some(
      (tile) =>
        isWalledOff(field, tile, line) ||
        (sceneryAt(field, tile)?.tall &&
          !overlaps(squareAt(tile), to) &&
          !overlaps(squareAt(tile), from) &&
          hitsScenery(tile, line)),
    );
  const lines: Segment[] = [];
  for (const a of tilesOf(from)) for (const b of tilesOf(to)) lines.push(lineBetween(a, b));
  if (lines.some(isClear)) return 'clear';
  // The two ends of a line shift the same way or stay put, so that sight is always mutual.
  const leaning = ([x1, y1, x2, y2]: Segment): Segment[] =>
    CORNERS.flatMap(([x, y]): Segment[] => [
      [x1, y1, x2 + x, y2 + y],
      [x1 + x, y1 + y, x2, y2],
      [x1 + x, y1 + y, x2 + x, y2 + y],
    ]);
  return lines.some((line) => leaning(line).some(isClear)) ? 'partial' : 'none';
}

/** What has been traced on a field: by the sizes of the two ends, then by the one end's corner, then by the other's. */
const sightsOn = memoize<Battlefield, number, TileMap<TileMap<Sight>>>(() => new TileMap());

/** How well one creature or tile can be seen from another. Whether a partial view is cover is the DM's call. */
export function sightBetween(field: Battlefield, from: Rect, to: Rect): Sight {
  if (from.w !== from.h || to.w !== to.h) return traceSight(field, from, to);
  const byEye = sightsOn(field, from.w * (LARGEST_SIDE + 1) + to.w);
  const known = byEye.get(from) ?? byEye.set(from, new TileMap());
  return known.get(to) ?? known.set(to, traceSight(field, from, to));
}
