import { grown, keyOf, tilesOf, type Rect, type Segment, type Tile } from '../../grid/geometry';
import type { Room } from '../../model/dungeon';
import { clamp } from '../../util/clamp';

/** Takes a point with fractions as well as a tile. */
export const holds = ({ x, y, w, h }: Rect, at: Tile): boolean =>
  at.x >= x && at.x < x + w && at.y >= y && at.y < y + h;

export function nearestOn([x1, y1, x2, y2]: Segment, { x, y }: Tile): Tile {
  const dx = x2 - x1;
  const dy = y2 - y1;
  const along = clamp(((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return { x: x1 + dx * along, y: y1 + dy * along };
}

/** In a straight line, and not in steps. */
export const distance = (a: Tile, b: Tile): number => Math.hypot(a.x - b.x, a.y - b.y);

export const endsOf = ([x1, y1, x2, y2]: Segment): [Tile, Tile] => [
  { x: x1, y: y1 },
  { x: x2, y: y2 },
];

/** Makes a function that moves anything with an x and a y. */
export function shiftBy(by: Tile): <Place extends Tile>(place: Place) => Place {
  return (place) => ({ ...place, x: place.x + by.x, y: place.y + by.y });
}

export const middleOf = ([x1, y1, x2, y2]: Segment): Tile => ({ x: (x1 + x2) / 2, y: (y1 + y2) / 2 });

export function boundsOf(rects: readonly Rect[]): Rect {
  const x = rects.reduce((left, rect) => Math.min(left, rect.x), Infinity);
  const y = rects.reduce((top, rect) => Math.min(top, rect.y), Infinity);
  const right = rects.reduce((most, rect) => Math.max(most, rect.x + rect.w), -Infinity);
  const bottom = rects.reduce((most, rect) => Math.max(most, rect.y + rect.h), -Infinity);
  return { x, y, w: right - x, h: bottom - y };
}

/** Undefined where they do not overlap. */
export function common(a: Rect, b: Rect): Rect | undefined {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const w = Math.min(a.x + a.w, b.x + b.w) - x;
  const h = Math.min(a.y + a.h, b.y + b.h) - y;
  return w > 0 && h > 0 ? { x, y, w, h } : undefined;
}

function cut(rect: Rect, by: Rect): Rect[] {
  const hole = common(rect, by);
  if (!hole) return [rect];
  const right = hole.x + hole.w;
  const bottom = hole.y + hole.h;
  return [
    { ...rect, h: hole.y - rect.y },
    { ...rect, y: bottom, h: rect.y + rect.h - bottom },
    { ...hole, x: rect.x, w: hole.x - rect.x },
    { ...hole, x: right, w: rect.x + rect.w - right },
  ].filter(({ w, h }) => w > 0 && h > 0);
}

export const without = (rects: readonly Rect[], holes: readonly Rect[]): Rect[] =>
  holes.reduce<Rect[]>((left, hole) => left.flatMap((rect) => cut(rect, hole)), [...rects]);

/** The tiles along the inside of a rectangle's edge. */
export const rimOf = (rect: Rect): Tile[] => without([rect], [grown(rect, -1)]).flatMap(tilesOf);

export const within = (rects: readonly Rect[], bounds: readonly Rect[]): Rect[] =>
  rects.flatMap((rect) => bounds.flatMap((bound) => common(rect, bound) ?? []));

/** Covers the tiles with a few rectangles that do not overlap. */
export function rectsOver(tiles: readonly Tile[]): Rect[] {
  const left = new Set(tiles.map(keyOf));
  const rects: Rect[] = [];
  for (const { x, y } of tiles.toSorted((a, b) => keyOf(a) - keyOf(b))) {
    let w = 0;
    let h = 1;
    while (left.delete(keyOf({ x: x + w, y }))) w++;
    if (w === 0) continue;
    const row = (): number[] => Array.from({ length: w }, (_, n) => keyOf({ x: x + n, y: y + h }));
    for (; row().every((key) => left.has(key)); h++) for (const key of row()) left.delete(key);
    rects.push({ x, y, w, h });
  }
  return rects;
}

export const distanceTo = (segment: Segment, point: Tile): number =>
  distance(nearestOn(segment, point), point);

export const isInRoom = ({ rects }: Pick<Room, 'rects'>, tile: Tile): boolean =>
  rects.some((rect) => holds(rect, tile));
