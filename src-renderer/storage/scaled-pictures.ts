import type { Rect } from '#shared/grid/geometry';
import { refuse } from '#shared/util/refusal';
import { hashOf } from './hash';
import { dataUrlOf, storePictures } from './pictures.svelte';

const MOST_FILE_BYTES = 50 * 2 ** 20;
const LONGEST_SIDE = 2560;

/** Gives the data URL of a drawing that is no larger than a TV needs. */
export async function drawn(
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

/** Stores a picture as the TV would show it, and gives its hash. */
export async function storeNotePicture(file: File): Promise<string> {
  const url = await pictureFrom(file);
  const hash = await hashOf(url);
  await storePictures({ [hash]: url });
  return hash;
}
