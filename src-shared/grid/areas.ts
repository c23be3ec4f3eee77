import { z } from 'zod';
import { clamp } from '../util/clamp';
import type { Battlefield } from './battlefield';
import { centreOf, gapBetween, grown, overlaps, squareAt, tilesOf, type Rect, type Tile } from './geometry';
import { isOpenBetween } from './sight';

export const LARGEST_AREA = 100;

const size = z.int().min(1).max(LARGEST_AREA);
const within = z.int().min(1);

/** The shape of an area, in tiles. One with `within` is placed anywhere in that range, and the rest start at their source. */
export const shapeSchema = z.discriminatedUnion('kind', [
  /** A square around its source. */
  z.object({ kind: z.literal('radius'), size }),
  /** A square, `size` across. */
  z.object({ kind: z.literal('area'), size, within }),
  /** A rectangle along one of the grid's axes. */
  z.object({ kind: z.literal('blast'), width: size, length: size }),
  /** `size` is its radius. */
  z.object({ kind: z.literal('circle'), size, within: within.optional() }),
  /** As wide at any point as it is far from its source. */
  z.object({ kind: z.literal('cone'), length: size }),
  z.object({ kind: z.literal('line'), length: size, width: size }),
]);
export type Shape = z.infer<typeof shapeSchema>;
type ShapeOf<Kind> = Extract<Shape, { kind: Kind }>;

/** A tile whose centre is on the very edge of an area is in it, whatever the rounding. */
const SLACK = 1e-9;

export const isPlaced = (shape: Shape): shape is ShapeOf<'area' | 'circle'> & { within: number } =>
  'within' in shape && shape.within !== undefined;

/** Whether the shape lies all around its source, and so needs no aiming. */
export const surrounds = (shape: Shape): boolean =>
  shape.kind === 'radius' || (shape.kind === 'circle' && !isPlaced(shape));

/** A blast lies along a grid axis, with the middle of its near side next to its source. */
function blastRect(source: Rect, { width, length }: ShapeOf<'blast'>, toward: Tile): Rect {
  const from = centreOf(source);
  const to = centreOf(squareAt(toward));
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const slack = Math.ceil(source.w / 2);
  // The `| 0` has V8 store a whole number. One stored as a fraction would slow all the geometry that it passes through.
  const across = (start: number, lean: number): number =>
    (start + Math.floor((source.w - width) / 2) + clamp(Math.trunc(lean), -slack, slack)) | 0;
  const ahead = (start: number, lead: number): number => (lead < 0 ? start - length : start + source.w);
  return Math.abs(dx) >= Math.abs(dy)
    ? { x: ahead(source.x, dx), y: across(source.y, dy), w: length, h: width }
    : { x: across(source.x, dx), y: ahead(source.y, dy), w: width, h: length };
}

/** A rectangle that holds the shape when it is aimed at a tile. Only the square shapes fill it. */
export function boundsOf(shape: Shape, source: Rect, toward: Tile): Rect {
  switch (shape.kind) {
    case 'radius':
      return grown(source, shape.size);
    case 'blast':
      return blastRect(source, shape, toward);
    case 'circle':
      return grown(isPlaced(shape) ? squareAt(toward) : source, shape.size);
    case 'cone':
      return grown(source, Math.ceil(shape.length * Math.hypot(1, 0.5)));
    case 'line':
      return grown(source, shape.length + shape.width);
    case 'area': {
      const back = Math.floor((shape.size - 1) / 2);
      return squareAt({ x: toward.x - back, y: toward.y - back }, shape.size);
    }
  }
}

/** A cone or a line starts half a tile inside its source's edge, which for a creature of one tile is its centre. */
function beamOf(shape: ShapeOf<'cone' | 'line'>, source: Rect, toward: Tile): (tile: Tile) => boolean {
  const centre = centreOf(source);
  const dx = toward.x + 0.5 - centre.x;
  const dy = toward.y + 0.5 - centre.y;
  const distance = Math.hypot(dx, dy);
  if (distance === 0) return () => false;
  const toEdge = (source.w - 1) / 2 / Math.max(Math.abs(dx), Math.abs(dy));
  return (tile) => {
    const x = tile.x + 0.5 - centre.x - dx * toEdge;
    const y = tile.y + 0.5 - centre.y - dy * toEdge;
    const along = (x * dx + y * dy) / distance;
    const aside = (x * dy - y * dx) / distance;
    if (along <= 0 || along > shape.length + SLACK) return false;
    if (shape.kind === 'cone') return Math.abs(aside) <= along / 2 + SLACK;
    // A line that runs between two rows takes one of them, so that it is never wider than it should be.
    return aside > -shape.width / 2 + SLACK && aside <= shape.width / 2 + SLACK;
  };
}

/** Says whether an aimed shape covers a tile's centre, if no wall is in the way. Only a placed one can cover its source. */
export function outlineOf(shape: Shape, source: Rect, toward: Tile): (tile: Tile) => boolean {
  const bounds = boundsOf(shape, source, toward);
  const isInBounds = (tile: Tile): boolean =>
    overlaps(squareAt(tile), bounds) && (isPlaced(shape) || !overlaps(squareAt(tile), source));
  if (shape.kind === 'cone' || shape.kind === 'line') {
    const isInBeam = beamOf(shape, source, toward);
    return (tile) => isInBounds(tile) && isInBeam(tile);
  }
  if (shape.kind !== 'circle') return isInBounds;
  // A circle around a creature is measured from that creature's edge.
  const radius = shape.size + (isPlaced(shape) ? 0 : 0.5);
  const middle = isPlaced(shape) ? squareAt(toward) : source;
  return (tile) => isInBounds(tile) && Math.hypot(...gapBetween(middle, squareAt(tile))) <= radius + SLACK;
}

/** Says whether an aimed shape reaches a tile. It does not pass through walls. */
export function reachOf(
  field: Battlefield,
  shape: Shape,
  source: Rect,
  toward: Tile,
): (tile: Tile) => boolean {
  const origins = isPlaced(shape) ? [toward] : tilesOf(source);
  const isCovered = outlineOf(shape, source, toward);
  return (tile) => isCovered(tile) && origins.some((origin) => isOpenBetween(field, origin, tile));
}

export const tilesIn = (field: Battlefield, shape: Shape, source: Rect, toward: Tile): Tile[] =>
  tilesOf(boundsOf(shape, source, toward)).filter(reachOf(field, shape, source, toward));

/** The tiles to which the range of a placed shape is measured: any of a square, or the middle of a circle. */
export const anchorOf = (shape: Shape, source: Rect, toward: Tile): Rect =>
  shape.kind === 'area' ? boundsOf(shape, source, toward) : squareAt(toward);

export function shapeText(shape: Shape): string {
  switch (shape.kind) {
    case 'blast':
      return `blast ${shape.width} by ${shape.length}`;
    case 'cone':
      return `cone ${shape.length}`;
    case 'line':
      return `line ${shape.length}${shape.width > 1 ? ` by ${shape.width}` : ''}`;
    default:
      return `${shape.kind} ${shape.size}${isPlaced(shape) ? ` within ${shape.within}` : ''}`;
  }
}
