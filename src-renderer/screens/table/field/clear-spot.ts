import { sortBy, uniq } from 'es-toolkit';
import { overlaps, type Rect, type Tile } from '#shared/grid/geometry';
import { clamp } from '#shared/util/clamp';

const GAP = 3;

/** The corner nearest to that of `wanted` at which a box of its size is in view and clear of every obstacle, if any is. */
export function clearSpot(
  wanted: Rect,
  obstacles: readonly Rect[],
  view: { width: number; height: number },
): Tile | undefined {
  const { w, h } = wanted;
  const inViewX = (x: number): number => clamp(x, GAP, view.width - w - GAP);
  const inViewY = (y: number): number => clamp(y, GAP, view.height - h - GAP);
  const isClear = (spot: Tile): boolean => !obstacles.some((each) => overlaps(each, { ...spot, w, h }));
  const first = { x: inViewX(wanted.x), y: inViewY(wanted.y) };
  if (isClear(first)) return first;
  // The nearest clear spot is in line with the wanted one, or against the side of an obstacle.
  const columns = uniq(
    [first.x, ...obstacles.flatMap((each) => [each.x - w - GAP, each.x + each.w + GAP])].map(inViewX),
  );
  const rows = uniq(
    [first.y, ...obstacles.flatMap((each) => [each.y + each.h + GAP, each.y - h - GAP])].map(inViewY),
  );
  const spots = columns.flatMap((x) =>
    rows.map((y) => ({ x, y, distance: Math.hypot(x - first.x, y - first.y) })),
  );
  return sortBy(spots, ['distance']).find(isClear);
}
