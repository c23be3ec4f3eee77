import type { Rect } from '../../grid/geometry';

type Size = { width: number; height: number };

/** The margin around the whole map, in tiles, which shows the rock that walls it in. */
const RIM = 0.8;
const FEWEST_TILES_HIGH = 7;

export const pixelsToTheInch = ({ width, height }: Size, diagonal: number): number =>
  Math.hypot(width, height) / diagonal;

/** Where a map's 0,0 lies in its box, and the size of a tile, in pixels. */
export function framing(
  box: Size,
  map: Size,
  viewport: Rect | null,
  inch: number | null,
): { x: number; y: number; tile: number } {
  const { x, y, w, h } = viewport ?? { x: -RIM, y: -RIM, w: map.width + 2 * RIM, h: map.height + 2 * RIM };
  const fitting = Math.min(box.width / w, box.height / h, box.height / FEWEST_TILES_HIGH);
  const tile = inch ?? Math.max(2, Math.floor(fitting + 1e-6));
  return {
    x: Math.round(box.width / 2 - (x + w / 2) * tile),
    y: Math.round(box.height / 2 - (y + h / 2) * tile),
    tile,
  };
}

/**
 * The part of the explored map that the DM has in view, or null where that is none. The rest of the DM's view is left
 * out, since it would tell how far the level runs on.
 */
export function followed(view: Rect, map: Size): Rect | null {
  const x = Math.max(-RIM, view.x);
  const y = Math.max(-RIM, view.y);
  const w = Math.min(map.width + RIM, view.x + view.w) - x;
  const h = Math.min(map.height + RIM, view.y + view.h) - y;
  return w > RIM && h > RIM ? { x, y, w, h } : null;
}
