import type { Tile } from '#shared/grid/geometry';
import { noise } from './pen';

export interface Point extends Tile {
  /** Whether the outline curves past this point instead of making a corner. */
  soft?: boolean;
}

/** A closed line, with what it encloses on its right. */
export type Loop = Point[];

export const halfway = (a: Tile, b: Tile): Tile => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** Each point of a loop with the one before and the one after. */
export const withNeighbours = (loop: Loop): [Point, Point, Point][] =>
  loop.map((point, at) => [loop.at(at - 1) ?? point, point, loop[(at + 1) % loop.length] ?? point]);

const jittered = (point: Tile, seed: Tile, by: number): Point => ({
  x: point.x + (noise(seed.x, seed.y, 1) - 0.5) * by,
  y: point.y + (noise(seed.x, seed.y, 2) - 0.5) * by,
  soft: true,
});

/** Smooths and roughens an outline at each corner for which `isNatural` is true. */
export function roughened(
  loop: Loop,
  roughness: number,
  isNatural: (corner: Tile) => boolean = () => true,
): Loop {
  const eased = withNeighbours(loop).map(([before, corner, after]): Point => {
    if (!isNatural(corner)) return corner;
    const pull = halfway(before, after);
    const x = corner.x * 0.6 + pull.x * 0.4;
    return jittered({ x, y: corner.y * 0.6 + pull.y * 0.4 }, corner, roughness * 0.8);
  });
  return withNeighbours(eased).flatMap(([, point, after], at) => {
    if (!point.soft && !after.soft) return [point];
    const seed = halfway(loop[at] ?? point, loop[(at + 1) % loop.length] ?? after);
    return [point, jittered(halfway(point, after), seed, roughness)];
  });
}

export function pathOf(loops: readonly Loop[]): Path2D {
  const path = new Path2D();
  for (const loop of loops) {
    withNeighbours(loop).forEach(([before, point, after], at) => {
      const from = halfway(before, point);
      const to = halfway(point, after);
      if (at === 0) path.moveTo(from.x, from.y);
      if (point.soft) {
        path.lineTo(from.x, from.y);
        path.quadraticCurveTo(point.x, point.y, to.x, to.y);
      } else if ((point.x - before.x) * (after.y - point.y) !== (point.y - before.y) * (after.x - point.x))
        path.lineTo(point.x, point.y);
    });
    path.closePath();
  }
  return path;
}

/** Short strokes that stand off a line: inward where `length` is positive. */
export function hachures(loops: readonly Loop[], spacing: number, length: number): Path2D {
  const path = new Path2D();
  for (const [, from, to] of loops.flatMap(withNeighbours)) {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const span = Math.hypot(dx, dy);
    const count = Math.round(span / spacing);
    for (let n = 0; n < count; n++) {
      const x = from.x + (dx * (n + 0.5)) / count;
      const y = from.y + (dy * (n + 0.5)) / count;
      const reach = (length * (0.45 + 0.55 * noise(x, y, n))) / span;
      path.moveTo(x, y);
      path.lineTo(x - dy * reach, y + dx * reach);
    }
  }
  return path;
}
