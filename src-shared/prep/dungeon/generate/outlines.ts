import { centreOf, tilesOf, type Rect, type Tile } from '../../../grid/geometry';
import type { Chance } from '../../chance';

/** Makes a shape by cutting tiles from a box, according to how far each lies from the nearest sides. */
const cut =
  (isCut: (across: number, down: number, depth: number) => boolean) =>
  (box: Rect): Tile[] =>
    tilesOf(box).filter(
      ({ x, y }) =>
        !isCut(
          Math.min(x - box.x, box.x + box.w - 1 - x),
          Math.min(y - box.y, box.y + box.h - 1 - y),
          Math.min(box.w, box.h) >= 8 ? 2 : 1,
        ),
    );

/** The tiles of the ellipse in a box, whose radius at each angle is stretched by `reach`. */
export function ellipseIn(box: Rect, reach: (angle: number) => number = () => 1): Tile[] {
  const centre = centreOf(box);
  return tilesOf(box).filter(({ x, y }) => {
    const across = (x + 0.5 - centre.x) / (box.w / 2);
    const down = (y + 0.5 - centre.y) / (box.h / 2);
    return Math.hypot(across, down) <= reach(Math.atan2(down, across));
  });
}

function blob(box: Rect, chance: Chance): Tile[] {
  const first = chance.within([0, 62]) / 10;
  const second = chance.within([0, 62]) / 10;
  return ellipseIn(
    box,
    (angle) => 0.95 + 0.13 * Math.sin(2 * angle + first) + 0.12 * Math.sin(3 * angle + second),
  );
}

function bitten(box: Rect, chance: Chance): Tile[] {
  const w = Math.floor(box.w / 3);
  const h = Math.floor(box.h / 3);
  const isLeft = chance.percent(50);
  const isTop = chance.percent(50);
  return tilesOf(box).filter(
    ({ x, y }) =>
      (isLeft ? x >= box.x + w : x < box.x + box.w - w) || (isTop ? y >= box.y + h : y < box.y + box.h - h),
  );
}

/** Every shape includes the middle of its box. */
export const OUTLINES = {
  square: tilesOf,
  cross: cut((across, down, depth) => across < depth && down < depth),
  octagon: cut((across, down, depth) => across + down < depth),
  niched: cut((across, down) => (down === 0 && across % 2 === 0) || (across === 0 && down === 0)),
  round: (box: Rect): Tile[] => ellipseIn(box),
  bitten,
  blob,
} satisfies Record<string, (box: Rect, chance: Chance) => Tile[]>;
export type Outline = keyof typeof OUTLINES;
