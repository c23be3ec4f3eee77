import { SvelteMap } from 'svelte/reactivity';
import { refuse } from '../../src-shared/refusal';
import { database } from './database';

const TOKEN_PIXELS = 256;
const MOST_PICTURE_BYTES = 50 * 2 ** 20;

const urls = new SvelteMap<string, string>();
const asked: Record<string, true> = {};

/** A stored picture's address, once it has loaded. Until then, or if it is missing, the token shows its icon. */
export function pictureUrl(hash: string): string | undefined {
  if (!Object.hasOwn(asked, hash)) {
    asked[hash] = true;
    void database.pictures.get(hash).then((picture) => picture && urls.set(hash, picture.url));
  }
  return urls.get(hash);
}

export async function loadPictures(hashes: string[]): Promise<Record<string, string>> {
  const found = await database.pictures.bulkGet(hashes).catch(() => []);
  return Object.fromEntries(found.flatMap((picture) => (picture ? [[picture.hash, picture.url]] : [])));
}

async function hashOf(url: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(url));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Each is filed under the hash of what it holds, so a file's pictures can never replace the DM's own. */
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
