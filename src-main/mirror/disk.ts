import { createReadStream } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

/** Small enough that working through one never holds up a key press, which passes through this process. */
const CHUNK_BYTES = 2 ** 18;

/** For `catch`: a file that is not there gives this value, and any other failure stands. */
export const ifMissing =
  <Value>(value: Value) =>
  (error: NodeJS.ErrnoException): Value => {
    if (error.code !== 'ENOENT') throw error;
    return value;
  };

export const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(ifMissing([]));

export const exists = (path: string): Promise<boolean> => stat(path).then(() => true, ifMissing(false));

export async function* bytesOf(path: string, start = 0, end = Infinity): AsyncGenerator<Buffer> {
  if (start < end) yield* createReadStream(path, { start, end: end - 1, highWaterMark: CHUNK_BYTES });
}

/** A new name survives a power cut only once its folder is synced. Windows has no such call, and needs none. */
export async function syncFolderOf(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(dirname(path), 'r');
  await folder.sync().finally(() => folder.close());
}

export async function move(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true });
  await rename(from, to);
  await syncFolderOf(to);
}

/** Writes a file whole or not at all. A `draft` that a crash leaves behind is overwritten the next time. */
export async function writeDurably(
  path: string,
  content: string | Buffer | AsyncIterable<Buffer | string>,
  draft = `${path}.draft`,
): Promise<void> {
  await mkdir(dirname(draft), { recursive: true });
  const file = await open(draft, 'w');
  try {
    await writeFile(file, content);
    await file.sync();
  } catch (error) {
    await file.close();
    await rm(draft, { force: true });
    throw error;
  }
  await file.close();
  await move(draft, path);
}

/** A time as every file system can spell it. */
export const stampOf = (at: number): string => new Date(at).toISOString().replaceAll(':', '-');

export const timeOf = (stamp: string): number => Date.parse(stamp.replace(/-(\d\d)-(\d\d\.)/, ':$1:$2'));

/** Where everything lies in the data folder. */
export class Folders {
  /** Chromium owns this folder. */
  readonly database: string;
  readonly campaigns: string;
  readonly pictures: string;
  readonly backups: string;
  readonly backedUpPictures: string;
  readonly setAside: string;

  constructor(readonly data: string) {
    this.database = join(data, 'IndexedDB');
    this.campaigns = join(data, 'campaigns');
    this.pictures = join(this.campaigns, 'pictures');
    this.backups = join(data, 'backups');
    this.backedUpPictures = join(this.backups, 'pictures');
    this.setAside = join(data, 'set-aside');
  }

  log(id: string): string {
    return join(this.campaigns, `${id}.jsonl`);
  }

  entry(id: string): string {
    return join(this.campaigns, `${id}.json`);
  }

  unsalvaged(id: string): string {
    return join(this.campaigns, `${id}.unsalvaged`);
  }

  asideFor(path: string): string {
    return join(this.setAside, `${stampOf(Date.now())}_${crypto.randomUUID().slice(0, 4)}_${basename(path)}`);
  }
}
