import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { bytesOf, move, namesIn, writeDurably, type Folders } from './disk';

const FILE_NAME = /^[0-9a-f]{64}\.(?:png|jpeg|webp)$/;
const DATA_URL = /^data:image\/(png|jpeg|webp);base64,/;

const picturesIn = async (folder: string): Promise<string[]> =>
  (await namesIn(folder)).filter((name) => FILE_NAME.test(name));

const hashIn = (name: string): string => name.slice(0, 64);

const startOfUrl = (name: string): string => `data:image/${extname(name).slice(1)};base64,`;

export const hashesIn = async ({ pictures }: Folders): Promise<string[]> =>
  (await picturesIn(pictures)).map(hashIn);

/** Skips a URL that an image file would not give back exactly, since Retcon did not make that picture. */
export async function keepPicture({ pictures }: Folders, hash: string, url: string): Promise<void> {
  const [start = '', type] = DATA_URL.exec(url) ?? [];
  const bytes = Buffer.from(url.slice(start.length), 'base64');
  const rebuilt = createHash('sha256').update(start).update(bytes.toString('base64')).digest('hex');
  if (type && rebuilt === hash) await writeDurably(join(pictures, `${hash}.${type}`), bytes);
}

/** Checks a picture against its hash, and sets it aside if it is damaged. */
async function isSound(folders: Folders, name: string): Promise<boolean> {
  const path = join(folders.pictures, name);
  const hash = createHash('sha256').update(startOfUrl(name));
  for await (const text of createReadStream(path, 'base64')) hash.update(text as string);
  if (hash.digest('hex') === hashIn(name)) return true;
  await move(path, folders.asideFor(path));
  return false;
}

export async function readPicture(folders: Folders, hash: string): Promise<string | null> {
  const name = (await picturesIn(folders.pictures)).find((each) => hashIn(each) === hash);
  if (!name || !(await isSound(folders, name))) return null;
  return startOfUrl(name) + (await readFile(join(folders.pictures, name), 'base64'));
}

export async function checkPictures(folders: Folders): Promise<number> {
  let damaged = 0;
  for (const name of await picturesIn(folders.pictures)) if (!(await isSound(folders, name))) damaged++;
  return damaged;
}

export async function copyMissingPictures(from: string, to: string): Promise<void> {
  const there = new Set(await picturesIn(to));
  for (const name of await picturesIn(from))
    if (!there.has(name)) await writeDurably(join(to, name), bytesOf(join(from, name)));
}
