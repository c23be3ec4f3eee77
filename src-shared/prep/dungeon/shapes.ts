import { keyOf, type Rect, type Segment, type Tile } from '../../grid/geometry';

/** Takes a point with fractions as well as a tile. */
export const holds = ({ x, y, w, h }: Rect, at: Tile): boolean =>
  at.x >= x && at.x < x + w && at.y >= y && at.y < y + h;

export function nearestOn([x1, y1, x2, y2]: Segment, { x, y }: Tile): Tile {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const along = Math.max(0, Math.min(1, ((x - x1) * dx + (y - y1) * dy) / (dx * dx + dy * dy || 1)));
  return { x: x1 + dx * along, y: y1 + dy * along };
}

export const middleOf = ([x1, y1, x2, y2]: Segment): Tile => ({ x: (x1 + x2) / 2, y: (y1 + y2) / 2 });

export function boundsOf(rects: readonly Rect[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, w, h } of rects)
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x + w),
      Math.max(bottom, y + h),
    ];
  return { x: left, y: top, w: right - left, h: bottom - top };
}

/** Undefined where they do not overlap. */
export function common(a: Rect, b: Rect): Rect | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [w, h] = [Math.min(a.x + a.w, b.x + b.w) - x, Math.min(a.y + a.h, b.y + b.h) - y];
  return w > 0 && h > 0 ? { x, y, w, h } : undefined;
}

function cut(rect: Rect, by: Rect): Rect[] {
  const hole = common(rect, by);
  if (!hole) return [rect];
  const [right, bottom] = [hole.x + hole.w, hole.y + hole.h];
  return [
    { ...rect, h: hole.y - rect.y },
    { ...rect, y: bottom, h: rect.y + rect.h - bottom },
    { ...hole, x: rect.x, w: hole.x - rect.x },
    { ...hole, x: right, w: rect.x + rect.w - right },
  ].filter(({ w, h }) => w > 0 && h > 0);
}

export const without = (rects: readonly Rect[], holes: readonly Rect[]): Rect[] =>
  holes.reduce<Rect[]>((left, hole) => left.flatMap((rect) => cut(rect, hole)), [...rects]);

export const within = (rects: readonly Rect[], bounds: readonly Rect[]): Rect[] =>
  rects.flatMap((rect) => bounds.flatMap((bound) => common(rect, bound) ?? []));

/** Covers the tiles with a few rectangles that do not overlap. */
export function rectsOver(tiles: readonly Tile[]): Rect[] {
  const left = new Set(tiles.map(keyOf));
  const rects: Rect[] = [];
  for (const { x, y } of tiles.toSorted((a, b) => keyOf(a) - keyOf(b))) {
    let [w, h] = [0, 1];
    while (left.delete(keyOf({ x: x + w, y }))) w++;
    if (w === 0) continue;
    const row = (): number[] => Array.from({ length: w }, (_, n) => keyOf({ x: x + n, y: y + h }));
    for (; row().every((key) => left.has(key)); h++) for (const key of row()) left.delete(key);
    rects.push({ x, y, w, h });
  }
  return rects;
}

export function distanceTo(segment: Segment, point: Tile): number {
  const { x, y } = nearestOn(segment, point);
  return Math.hypot(x - point.x, y - point.y);
}
