import { z } from 'zod';
import { clamp } from '../util/clamp';

export const LARGEST_SIDE = 500;

const coordinate = z.int().min(0).max(LARGEST_SIDE);

/** Column and row, counted from 0 at the top left. */
export const tileSchema = z.object({ x: coordinate, y: coordinate });
export type Tile = z.infer<typeof tileSchema>;

export const rectSchema = tileSchema.extend({ w: coordinate, h: coordinate });
export type Rect = z.infer<typeof rectSchema>;

const along = z.number().min(0).max(LARGEST_SIDE);

/** From one point to another, in tiles, at any angle. Whole numbers are the corners of tiles. */
export const segmentSchema = z.tuple([along, along, along, along]);
export type Segment = z.infer<typeof segmentSchema>;

const EPSILON = 1e-9;
const KEY_STRIDE = 1024;

/** A tile's key in a Map. It covers tiles just off the field too, since lines along the edge touch them. */
export const keyOf = ({ x, y }: Tile): number => (y + 1) * KEY_STRIDE + x + 1;

export const sameTile = (a: Tile, b: Tile): boolean => a.x === b.x && a.y === b.y;

/** The tile that holds a point. */
export const tileUnder = ({ x, y }: Tile): Tile => ({ x: Math.floor(x), y: Math.floor(y) });

export const tileText = ({ x, y }: Tile): string => `${x},${y}`;

export const squareAt = ({ x, y }: Tile, size: number = 1): Rect => ({ x, y, w: size, h: size });

export const rectBetween = (a: Tile, b: Tile): Rect => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  w: Math.abs(a.x - b.x) + 1,
  h: Math.abs(a.y - b.y) + 1,
});

export const boxOf = ([x1, y1, x2, y2]: Segment): Rect => ({
  x: Math.min(x1, x2),
  y: Math.min(y1, y2),
  w: Math.abs(x2 - x1),
  h: Math.abs(y2 - y1),
});

export const grown = ({ x, y, w, h }: Rect, by: number): Rect => ({
  x: x - by,
  y: y - by,
  w: w + 2 * by,
  h: h + 2 * by,
});

export function tilesOf({ x, y, w, h }: Rect): Tile[] {
  const tiles: Tile[] = [];
  for (let row = y; row < y + h; row++)
    for (let column = x; column < x + w; column++) tiles.push({ x: column, y: row });
  return tiles;
}

/** The tiles of a creature of this size. Most take one, and a search for a way asks this at every step. */
export const tilesUnder = (at: Tile, size: number = 1): Tile[] =>
  size === 1 ? [at] : tilesOf(squareAt(at, size));

/** How far apart the nearest tiles of two runs are along one axis: 1 for neighbours, 0 where they overlap. */
export const gapAlong = (a: number, aLength: number, b: number, bLength: number): number =>
  a < b ? Math.max(0, b - a - aLength + 1) : Math.max(0, a - b - bLength + 1);

/** How many columns and rows part the nearest tiles of two rectangles. */
export const gapBetween = (a: Rect, b: Rect): [number, number] => [
  gapAlong(a.x, a.w, b.x, b.w),
  gapAlong(a.y, a.h, b.y, b.h),
];

/** How many steps part two squares, given by their corners and sizes. A diagonal is one step. */
export const stepsApart = (a: Tile, aSize: number, b: Tile, bSize: number): number =>
  Math.max(gapAlong(a.x, aSize, b.x, bSize), gapAlong(a.y, aSize, b.y, bSize));

export const overlaps = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

export const touches = (a: Rect, b: Rect): boolean =>
  a.x <= b.x + b.w && b.x <= a.x + a.w && a.y <= b.y + b.h && b.y <= a.y + a.h;

export const centreOf = ({ x, y, w, h }: Rect): Tile => ({ x: x + w / 2, y: y + h / 2 });

export const lineBetween = (a: Tile, b: Tile): Segment => [a.x + 0.5, a.y + 0.5, b.x + 0.5, b.y + 0.5];

function sideOf([x1, y1, x2, y2]: Segment, x: number, y: number): number {
  const cross = (x2 - x1) * (y - y1) - (y2 - y1) * (x - x1);
  return Math.abs(cross) < EPSILON ? 0 : Math.sign(cross);
}

const rangesMeet = (a1: number, a2: number, b1: number, b2: number): boolean =>
  Math.min(a1, a2) <= Math.max(b1, b2) + EPSILON && Math.min(b1, b2) <= Math.max(a1, a2) + EPSILON;

/** Touching counts, so that nothing slips through the joint of two walls. */
export const crosses = (a: Segment, b: Segment): boolean =>
  rangesMeet(a[0], a[2], b[0], b[2]) &&
  rangesMeet(a[1], a[3], b[1], b[3]) &&
  sideOf(a, b[0], b[1]) * sideOf(a, b[2], b[3]) <= 0 &&
  sideOf(b, a[0], a[1]) * sideOf(b, a[2], a[3]) <= 0;

/** Every tile that a segment enters or touches. */
export function tilesAlong([x1, y1, x2, y2]: Segment): Tile[] {
  const left = Math.min(x1, x2);
  const right = Math.max(x1, x2);
  const upright = right - left < EPSILON;
  const yAt = (x: number): number => y1 + ((y2 - y1) * (clamp(x, left, right) - x1)) / (x2 - x1);
  const tiles: Tile[] = [];
  for (let x = Math.floor(left - EPSILON); x <= Math.floor(right + EPSILON); x++) {
    const a = upright ? y1 : yAt(x);
    const b = upright ? y2 : yAt(x + 1);
    for (let y = Math.floor(Math.min(a, b) - EPSILON); y <= Math.floor(Math.max(a, b) + EPSILON); y++)
      tiles.push({ x, y });
  }
  return tiles;
}

export const DIRECTIONS: readonly Tile[] = tilesOf({ x: -1, y: -1, w: 3, h: 3 }).filter(
  ({ x, y }) => x !== 0 || y !== 0,
);

export const stepped = (tile: Tile, by: Tile): Tile => ({ x: tile.x + by.x, y: tile.y + by.y });

/** The one of the eight directions that best leads from one rectangle to another. */
export function directionFrom(from: Rect, to: Rect): Tile {
  const a = centreOf(from);
  const b = centreOf(to);
  const longest = Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y), EPSILON);
  const unit = (delta: number): number => (Math.abs(delta) * 2 < longest ? 0 : delta < 0 ? -1 : 1);
  return { x: unit(b.x - a.x), y: unit(b.y - a.y) };
}
