/** Lists a folder on disk. No symbolic link within it is followed, so none can loop or lead outside. */

import { constants } from 'node:fs';
import { lstat, readdir, readFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { chunk } from 'es-toolkit';
import {
  checkFileCount,
  reasonToSkip,
  type FileContent,
  type FileList,
  type Listing,
} from '#shared/formats/notebook/listing';
import { causeOf, refuseWithCause } from '../files';

/** macOS lets a program have only 256 files open. */
export const AT_ONCE = 32;

export async function listFolder(root: string): Promise<Listing> {
  const list: FileList = { name: basename(resolve(root)).normalize() || root, files: [], leftOut: [] };
  const leaveOut = (path: string, reason: string): void => void list.leftOut.push({ path, reason });
  const paths: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    const entries = await readdir(join(root, folder), { withFileTypes: true }).catch(
      (error: NodeJS.ErrnoException) => (folder ? leaveOut(folder, causeOf(error)) : refuseWithCause(error)),
    );
    for (const entry of entries ?? []) {
      const path = folder ? `${folder}/${entry.name}` : entry.name;
      const reason = reasonToSkip(path, entry.isDirectory());
      if (/^\.retcon-.*\.json$/.test(path)) continue;
      if (reason) leaveOut(path, reason);
      else if (entry.isDirectory()) folders.push(path);
      else if (entry.isFile()) paths.push(path);
      else leaveOut(path, entry.isSymbolicLink() ? 'Links to files are not followed.' : 'It is not a file.');
      checkFileCount(paths.length + folders.length - 1 + list.leftOut.length);
    }
  }
  const measure = (path: string): Promise<void> =>
    lstat(join(root, path)).then(
      ({ size }) => void list.files.push({ path, size }),
      (error: NodeJS.ErrnoException) => leaveOut(path, causeOf(error)),
    );
  for (const group of chunk(paths, AT_ONCE)) await Promise.all(group.map(measure));

  const listed = new Set(paths);
  const flag = constants.O_RDONLY | constants.O_NOFOLLOW;
  const readOne = async (path: string): Promise<FileContent> =>
    listed.has(path) ? readFile(join(root, path), { flag }).catch(causeOf) : 'It is not in the folder.';
  async function read(wanted: string[]): Promise<FileContent[]> {
    const contents: FileContent[] = [];
    for (const group of chunk(wanted, AT_ONCE)) contents.push(...(await Promise.all(group.map(readOne))));
    return contents;
  }
  return { ...list, read };
}
