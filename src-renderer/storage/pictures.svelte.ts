import { SvelteMap } from 'svelte/reactivity';
import { MOST_MAP_BYTES, pictureTypeOf } from '#shared/formats/maps/picture';
import { refuse } from '#shared/util/refusal';
import { database, storageCause } from './database';
import { hashOf } from './hash';

const TOKEN_PIXELS = 256;
const MOST_PICTURE_BYTES = 50 * 2 ** 20;
/** A larger picture is kept whole, but drawn from a copy with this longest side. */
const LONGEST_DRAWN_SIDE = 8192;
const MOST_MAPS_DECODED = 6;

const urls = new SvelteMap<string, string>();
const asked: Record<string, true> = {};

const load = (hash: string): void =>
  void database.pictures.get(hash).then((picture) => picture && urls.set(hash, picture.url));

/** A stored picture's address, once it has loaded. Until then, or if it is missing, the token shows its icon. */
export function pictureUrl(hash: string): string | undefined {
  if (!Object.hasOwn(asked, hash)) {
    asked[hash] = true;
    load(hash);
  }
  return urls.get(hash);
}

/** Reloads a picture that was stored by an import or a recovery, in case an earlier request found it missing. */
export function reloadPicture(hash: string): void {
  if (Object.hasOwn(asked, hash)) load(hash);
}

export async function loadPictures(hashes: string[]): Promise<Record<string, string>> {
  const found = await database.pictures.bulkGet(hashes).catch(() => []);
  return Object.fromEntries(found.flatMap((picture) => (picture ? [[picture.hash, picture.url]] : [])));
}

/** Stores a picture from the mirror, which has already checked its hash. */
export async function recoverPicture(hash: string, url: string): Promise<void> {
  await database.pictures.put({ hash, url });
  reloadPicture(hash);
}

/** Each picture is stored under the hash of its content, so an imported one can never replace one of the DM's own. */
export async function storePictures(pictures: Record<string, string>): Promise<void> {
  for (const [hash, url] of Object.entries(pictures)) {
    if (hash !== (await hashOf(url))) refuse('One of its pictures is damaged.');
    await database.pictures.put({ hash, url });
    urls.set(hash, url);
  }
}

/** Crops a picture to a square of token size, stores it, and gives its hash. */
export async function importPicture(file: File): Promise<string> {
  if (file.size > MOST_PICTURE_BYTES) refuse(`${file.name} is larger than 50 MB.`);
  const bitmap = await createImageBitmap(file).catch(() =>
    refuse(`${file.name} is not a picture that Retcon can read.`),
  );
  return storeToken(bitmap);
}

/** The same for a picture that is stored already. Gives nothing where it is missing. */
export async function tokenFromStored(hash: string): Promise<string | undefined> {
  const bitmap = await mapBitmap(hash);
  return bitmap ? storeToken(bitmap) : undefined;
}

async function storeToken(bitmap: ImageBitmap): Promise<string> {
  const side = Math.min(bitmap.width, bitmap.height);
  const canvas = Object.assign(document.createElement('canvas'), {
    width: TOKEN_PIXELS,
    height: TOKEN_PIXELS,
  });
  canvas
    .getContext('2d')
    ?.drawImage(
      bitmap,
      (bitmap.width - side) / 2,
      (bitmap.height - side) / 2,
      side,
      side,
      0,
      0,
      TOKEN_PIXELS,
      TOKEN_PIXELS,
    );
  const url = canvas.toDataURL('image/webp', 0.9);
  const hash = await hashOf(url);
  await storePictures({ [hash]: url });
  return hash;
}

export const dataUrlOf = (blob: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

export interface MapPicture {
  hash: string;
  /** In pixels. */
  width: number;
  height: number;
}

/** Stores a PNG, JPEG or WebP as it is. `name` is what a refusal calls it. */
export async function storeMapPicture(bytes: Blob | Uint8Array, name: string): Promise<MapPicture> {
  const blob = new Blob([bytes as BlobPart]);
  if (blob.size > MOST_MAP_BYTES) refuse(`${name} is larger than 100 MB.`);
  const type =
    pictureTypeOf(new Uint8Array(await blob.slice(0, 12).arrayBuffer())) ??
    refuse(`${name} is not a PNG, JPEG or WebP picture.`);
  const bitmap = await createImageBitmap(blob).catch(() =>
    refuse(`${name} is damaged, or has too many pixels to be shown.`),
  );
  const { width, height } = bitmap;
  bitmap.close();
  const url = await dataUrlOf(new Blob([blob], { type: `image/${type.toLowerCase()}` }));
  const hash = await hashOf(url);
  await database.pictures
    .put({ hash, url })
    .catch(async (error: unknown) => refuse(await storageCause(error)));
  return { hash, width, height };
}

let decoded: { hash: string; bitmap: Promise<ImageBitmap | null> }[] = [];

async function decodeMap(hash: string): Promise<ImageBitmap | null> {
  const stored = await database.pictures.get(hash);
  if (!stored) return null;
  const image = Object.assign(new Image(), { src: stored.url });
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
  const scale = Math.min(1, LONGEST_DRAWN_SIDE / Math.max(image.width, image.height));
  return createImageBitmap(image, { resizeWidth: Math.ceil(image.width * scale), resizeQuality: 'medium' });
}

/** A stored map, ready to be drawn, or null where it is missing. */
export function mapBitmap(hash: string): Promise<ImageBitmap | null> {
  const entry = decoded.find((each) => each.hash === hash) ?? {
    hash,
    bitmap: decodeMap(hash).catch(() => null),
  };
  decoded = [entry, ...decoded.filter((each) => each !== entry)].slice(0, MOST_MAPS_DECODED);
  return entry.bitmap;
}
