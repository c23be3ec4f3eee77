import { isLifted, runsOf } from '#shared/grid/fog';
import { tilesOf, type Rect } from '#shared/grid/geometry';
import type { SeenMap } from '#shared/views/map';
import { mapBitmap } from '../storage/pictures.svelte';
import { drawn } from '../storage/scaled-pictures';

const MOST_TILE_PIXELS = 100;

/** Redraws a stored picture, so that its metadata does not reach the display. Gives null where it is missing. */
export async function redrawn(hash: string): Promise<string | null> {
  const bitmap = await mapBitmap(hash);
  return bitmap && drawn({ w: bitmap.width, h: bitmap.height }, 1, (pen) => pen.drawImage(bitmap, 0, 0));
}

/** Returns the picture under the players' map, with the tiles in fog erased. `underlay` is placed on that map. */
export async function cutToExplored(
  underlay: Rect & { hash: string },
  { field, mask }: SeenMap,
): Promise<string | null> {
  const bitmap = await mapBitmap(underlay.hash);
  if (!bitmap) return null;
  const bounds = { x: 0, y: 0, w: field.width, h: field.height };
  return drawn(bounds, MOST_TILE_PIXELS, (pen) => {
    for (const { x, y, w, h } of runsOf(tilesOf(bounds).filter((tile) => isLifted(mask, tile))))
      pen.rect(x, y, w, h);
    pen.clip();
    pen.drawImage(bitmap, underlay.x, underlay.y, underlay.w, underlay.h);
  });
}
