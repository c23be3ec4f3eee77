import { isLifted, runsOf } from '#shared/grid/fog';
import { tilesOf, type Rect } from '#shared/grid/geometry';
import { refuse } from '#shared/util/refusal';
import type { SeenMap } from '#shared/views/map';
import { dataUrlOf, mapBitmap } from '../storage/pictures.svelte';

const MOST_FILE_BYTES = 50 * 2 ** 20;
const LONGEST_SIDE = 2560;
const MOST_TILE_PIXELS = 100;

async function drawn(
  { w, h }: Pick<Rect, 'w' | 'h'>,
  mostScale: number,
  draw: (pen: OffscreenCanvasRenderingContext2D) => void,
): Promise<string> {
  const scale = Math.min(mostScale, LONGEST_SIDE / Math.max(w, h));
  const canvas = new OffscreenCanvas(Math.ceil(w * scale), Math.ceil(h * scale));
  const pen = canvas.getContext('2d') ?? refuse('The picture could not be drawn.');
  pen.scale(canvas.width / w, canvas.height / h);
  pen.imageSmoothingQuality = 'medium';
  draw(pen);
  return dataUrlOf(await canvas.convertToBlob({ type: 'image/webp', quality: 0.88 }));
}

/** Redraws a picture, so that neither the file's name nor its metadata reaches the display. */
export async function pictureFrom(file: File): Promise<string> {
  if (file.size > MOST_FILE_BYTES) refuse(`${file.name} is larger than 50 MB.`);
  const bitmap = await createImageBitmap(file).catch(() =>
    refuse(`${file.name} is not a picture that Retcon can read.`),
  );
  return drawn({ w: bitmap.width, h: bitmap.height }, 1, (pen) => pen.drawImage(bitmap, 0, 0));
}

/** The same for a stored picture. Gives null where it is missing. */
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
