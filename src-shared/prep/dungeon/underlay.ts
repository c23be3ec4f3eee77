import { LARGEST_SIDE, tilesOf, type Tile } from '../../grid/geometry';
import type { Level, Underlay } from '../../model/dungeon';
import { clamp } from '../../util/clamp';
import { refuse } from '../../util/refusal';
import { boundsOfField, dug } from './digging';
import { sized } from './levels';
import { erasedBetween, partName } from './map-part';

/** As large as fits on the level, in its own proportions. */
export function underlayFor(
  { field }: Level,
  picture: { hash: string; width: number; height: number },
): Underlay {
  const scale = Math.min(field.width / picture.width, field.height / picture.height);
  return { hash: picture.hash, x: 0, y: 0, w: picture.width * scale, h: picture.height * scale };
}

/** Stretches a picture so that the box from one point to the other, `squares` on a side, lies on the grid. */
export function alignedTo(underlay: Underlay, from: Tile, to: Tile, squares: number): Underlay {
  const across = squares / Math.abs(to.x - from.x);
  const down = squares / Math.abs(to.y - from.y);
  const w = underlay.w * across;
  const h = underlay.h * down;
  if (Math.max(w, h) > LARGEST_SIDE)
    refuse(
      `That box is so small that the picture would be over ${LARGEST_SIDE} tiles. Drag it from corner to corner.`,
    );
  const offset = (corner: number): number => Math.round(corner) - corner;
  const x = offset((Math.min(from.x, to.x) - underlay.x) * across);
  return { ...underlay, x, y: offset((Math.min(from.y, to.y) - underlay.y) * down), w, h };
}

/** Makes the level just large enough for its picture, and floor throughout. */
export function fittedToPicture(level: Level): Level {
  const { x, y, w, h } = level.underlay ?? refuse('Choose a picture first.');
  const side = (end: number): number => clamp(Math.round(end), 2, LARGEST_SIDE);
  const next = sized(level, side(x + w), side(y + h));
  // An earlier fit made floor of every tile, so bare floor is no reason to refuse.
  const cutOff = partName({ ...erasedBetween(level, next), tiles: [] });
  if (cutOff) refuse(`That would cut off ${cutOff}. Make the picture larger, or erase what lies beyond it.`);
  return dug(next, tilesOf(boundsOfField(next.field)), 'built');
}
