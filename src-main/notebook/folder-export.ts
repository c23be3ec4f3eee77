/**
 * Writes an export into a folder. A hidden list there has the hash of each file that the campaign has written, and only
 * a file that still has that hash is overwritten or removed unasked.
 */

import { createHash, randomUUID } from 'node:crypto';
import { lstat, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { chunk } from 'es-toolkit';
import { z } from 'zod';
import { isSafePath } from '#shared/formats/notebook/file-names';
import { folderOf, FOLDER_LIMITS, pathKey } from '#shared/formats/notebook/listing';
import type { ExportedFile, ExportOutcome } from '#shared/ipc/notebook';
import { refuse } from '#shared/util/refusal';
import { causeOf, refuseWithCause } from '../files';
import { AT_ONCE } from './list-folder';

const THROUGH_LINK = 'A link stands there, and Retcon does not write through links.';

const sha256 = (content: Uint8Array | string): string => createHash('sha256').update(content).digest('hex');

const statusOf = (path: string): Promise<Awaited<ReturnType<typeof lstat>> | null> =>
  lstat(path).catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' ? null : Promise.reject(error),
  );

/** The hash of a file, or null where there is none. Anything else that stands there is refused. */
async function hashAt(path: string): Promise<string | null> {
  const status = await statusOf(path);
  if (!status) return null;
  if (!status.isFile()) refuse(status.isSymbolicLink() ? THROUGH_LINK : 'A folder stands there.');
  return status.size > 2 * FOLDER_LIMITS.pictureBytes ? 'too large to be ours' : sha256(await readFile(path));
}

/** A rename replaces the name itself, so it neither follows a link nor leaves half a file. */
async function replaceFile(path: string, content: Uint8Array | string): Promise<void> {
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    await writeFile(draft, content, { flag: 'wx' });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

async function readList(path: string): Promise<Map<string, string>> {
  try {
    const json = (await hashAt(path)) && (await readFile(path, 'utf8'));
    return new Map(Object.entries(z.record(z.string(), z.string()).parse(JSON.parse(json ?? '{}'))));
  } catch {
    return new Map();
  }
}

export class FolderExport {
  readonly outcome: ExportOutcome = { foreign: [], failed: [], removed: 0 };
  /** By `pathKey`, since on most disks a title that has changed only in case still has its old file. */
  readonly #offered = new Set<string>();
  readonly #earlier: ReadonlySet<string>;
  readonly #folders = new Map<string, Promise<void>>();

  private constructor(
    readonly root: string,
    private readonly listPath: string,
    private readonly hashes: Map<string, string>,
    private readonly replaceable: ReadonlySet<string>,
  ) {
    this.#earlier = new Set(hashes.values());
  }

  /** `replaceable` are the files that the DM has agreed to lose. */
  static async open(
    root: string,
    campaign: string,
    replaceable: readonly string[] = [],
  ): Promise<FolderExport> {
    const listPath = join(root, `.retcon-${sha256(campaign).slice(0, 12)}.json`);
    return new FolderExport(root, listPath, await readList(listPath), new Set(replaceable));
  }

  async write(files: readonly ExportedFile[]): Promise<void> {
    const writeOne = (file: ExportedFile): Promise<void> =>
      this.#write(file).catch(
        (error: NodeJS.ErrnoException) =>
          void this.outcome.failed.push({ path: file.path, reason: causeOf(error) }),
      );
    for (const group of chunk(files, AT_ONCE)) await Promise.all(group.map(writeOne));
  }

  async end(isWhole: boolean): Promise<ExportOutcome> {
    const isClean = this.outcome.failed.length + this.outcome.foreign.length === 0;
    for (const path of isWhole && isClean ? [...this.hashes.keys()] : [])
      if (!this.#offered.has(pathKey(path))) await this.#remove(path).catch(() => this.hashes.delete(path));
    await replaceFile(this.listPath, JSON.stringify(Object.fromEntries(this.hashes))).catch(refuseWithCause);
    return this.outcome;
  }

  /** Makes sure that a folder, and each above it, is a real one. */
  #enter(folder: string): Promise<void> {
    if (folder === '') return Promise.resolve();
    const check = async (): Promise<void> => {
      await this.#enter(folderOf(folder));
      const status = await statusOf(join(this.root, folder));
      if (status?.isSymbolicLink()) refuse(THROUGH_LINK);
      if (!status?.isDirectory()) await mkdir(join(this.root, folder));
    };
    const checked = this.#folders.get(folder) ?? check();
    this.#folders.set(folder, checked);
    return checked;
  }

  async #write({ path, bytes }: ExportedFile): Promise<void> {
    if (!isSafePath(path)) refuse('A file cannot have this name.');
    this.#offered.add(pathKey(path));
    await this.#enter(folderOf(path));
    const full = join(this.root, path);
    const there = await hashAt(full);
    const hash = sha256(bytes);
    if (there === null) await writeFile(full, bytes, { flag: 'wx' });
    else if (there !== hash) {
      const isOurs = this.#earlier.has(there);
      if (!isOurs && !this.replaceable.has(path)) return void this.outcome.foreign.push(path);
      await replaceFile(full, bytes);
    }
    this.hashes.set(path, hash);
  }

  async #remove(path: string): Promise<void> {
    const hash = this.hashes.get(path);
    this.hashes.delete(path);
    if (!isSafePath(path)) return;
    for (let folder = folderOf(path); folder !== ''; folder = folderOf(folder))
      if (!(await statusOf(join(this.root, folder)))?.isDirectory()) return;
    if ((await hashAt(join(this.root, path))) !== hash) return;
    await rm(join(this.root, path));
    this.outcome.removed++;
  }
}
