import { clamp } from '../util/clamp';
import type { Battlefield } from './battlefield';
import { centreOf, grown, overlaps, squareAt, tilesOf, type Rect, type Tile } from './geometry';
import { isOpenBetween } from './sight';

export type Shape =
  | { kind: 'radius'; size: number }
  | { kind: 'area'; size: number; within: number }
  | { kind: 'blast'; width: number; length: number };

/** A blast lies along a grid axis, with the middle of its near side next to its source. */
function blastRect(source: Rect, { width, length }: Extract<Shape, { kind: 'blast' }>, toward: Tile): Rect {
  const from = centreOf(source);
  const to = centreOf(squareAt(toward));
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const slack = Math.ceil(source.w / 2);
  const across = (start: number, lean: number): number =>
    start + Math.floor((source.w - width) / 2) + clamp(Math.trunc(lean), -slack, slack);
  const ahead = (start: number, lead: number): number => (lead < 0 ? start - length : start + source.w);
  return Math.abs(dx) >= Math.abs(dy)
    ? { x: ahead(source.x, dx), y: across(source.y, dy), w: length, h: width }
    : { x: across(source.x, dx), y: ahead(source.y, dy), w: width, h: length };
}

/** Where a shape lies when it is aimed at a tile. */
export function boundsOf(shape: Shape, source: Rect, toward: Tile): Rect {
  if (shape.kind === 'radius') return grown(source, shape.size);
  if (shape.kind === 'blast') return blastRect(source, shape, toward);
  const back = Math.floor((shape.size - 1) / 2);
  return squareAt({ x: toward.x - back, y: toward.y - back }, shape.size);
}

/** The tiles that a shape reaches. It does not pass through walls, and only a placed area can cover its source. */
export function tilesIn(field: Battlefield, shape: Shape, source: Rect, toward: Tile): Tile[] {
  const origins = shape.kind === 'area' ? [toward] : tilesOf(source);
  return tilesOf(boundsOf(shape, source, toward)).filter(
    (tile) =>
      (shape.kind === 'area' || !overlaps(squareAt(tile), source)) &&
      origins.some((origin) => isOpenBetween(field, origin, tile)),
  );
}

export function shapeText(shape: Shape): string {
  if (shape.kind === 'radius') return `radius ${shape.size}`;
  return shape.kind === 'area'
    ? `area ${shape.size} within ${shape.within}`
    : `blast ${shape.width} by ${shape.length}`;
}
