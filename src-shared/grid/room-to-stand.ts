import { isInside, type Battlefield } from './battlefield';
import { squareAt, type Tile } from './geometry';
import { nearest, type Walker } from './paths';
import { obstacleBetween } from './steps';

export const onFoot = (field: Battlefield): Walker => ({
  costOf: (from, to) => (obstacleBetween(field, from, to, { size: 1, rise: 1, drop: 1 }) ? null : 1),
});

/** The nearest tile that suits and can be walked to without a step that `isBarred`. */
export function roomOnFoot(
  field: Battlefield,
  start: Tile,
  farthest: number,
  suits: (tile: Tile) => boolean,
  isBarred: (from: Tile, to: Tile) => boolean,
): Tile | undefined {
  const walker = onFoot(field);
  const unbarred: Walker = { costOf: (from, to) => (isBarred(from, to) ? null : walker.costOf(from, to)) };
  return nearest(start, farthest, unbarred, suits)?.tile;
}

/** The nearest tile that suits and can be walked to, or failing that the nearest through any wall. */
export function roomToStand(
  field: Battlefield,
  start: Tile,
  farthest: number,
  suits: (tile: Tile) => boolean,
): Tile | undefined {
  const throughWalls: Walker = { costOf: (_from, to) => (isInside(field, squareAt(to)) ? 1 : null) };
  return (nearest(start, farthest, onFoot(field), suits) ?? nearest(start, farthest, throughWalls, suits))
    ?.tile;
}
