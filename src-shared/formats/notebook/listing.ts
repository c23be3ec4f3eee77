/** The files of a folder, of a zip or of a loose handful, and the limits of what is read from them. */

import { sumBy } from 'es-toolkit';
import { NOTE_LIMITS } from '../../prep/notes';
import { refuse } from '../../util/refusal';
import { lowerCased, withCommas } from '../../util/text';

const MB = 2 ** 20;

export const FOLDER_LIMITS = {
  files: 100_000,
  notes: 25_000,
  pictures: 10_000,
  noteBytes: 2 * MB,
  allNoteBytes: 100 * MB,
  pictureBytes: 50 * MB,
  allPictureBytes: 4000 * MB,
  zipBytes: 1000 * MB,
} as const;

/** A path has forward slashes, and starts inside the folder. */
export interface ListedFile {
  path: string;
  size: number;
}

export interface LeftOut {
  path: string;
  reason: string;
}

export interface FileList {
  /** The folder's name, or '' for loose files. */
  name: string;
  files: ListedFile[];
  leftOut: LeftOut[];
}

/** A file's bytes, or why they cannot be read. */
export type FileContent = Uint8Array | string;

export interface Listing extends FileList {
  read(paths: string[]): Promise<FileContent[]>;
}

export const isMarkdown = (path: string): boolean => /\.(?:md|markdown)$/i.test(path);
export const isPictureFile = (path: string): boolean => /\.(?:png|jpe?g|webp|gif|avif|bmp|svg)$/i.test(path);

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));
export const withoutExtension = (path: string): string => path.replace(/\.[^./]*$/, '');

/** The form in which paths are compared: disks differ over letter case, and macOS takes accents apart. */
export const pathKey = (path: string): string => lowerCased(path);

/** Why the file or folder at the end of this path is not looked into, or null. */
export function reasonToSkip(path: string, isFolder: boolean): string | null {
  const name = nameOf(path);
  if (name.startsWith('.') || name === '__MACOSX') return 'It is hidden.';
  const isTooDeep = isFolder && path.split('/').length > NOTE_LIMITS.depth;
  return isTooDeep ? `It is more than ${NOTE_LIMITS.depth} folders deep.` : null;
}

export function checkFileCount(count: number): void {
  if (count > FOLDER_LIMITS.files)
    refuse(`It has more than ${withCommas(FOLDER_LIMITS.files)} files, the most that Retcon looks through.`);
}

export const largerThan = (bytes: number): string => `It is larger than ${withCommas(bytes / MB)} MB.`;

/** Refuses more files of a kind, or more bytes of them, than an import takes. */
export function checkTotal(files: readonly ListedFile[], plural: 'notes' | 'pictures'): void {
  const bytes = plural === 'notes' ? FOLDER_LIMITS.allNoteBytes : FOLDER_LIMITS.allPictureBytes;
  const advice = 'the most that one import takes. Import it a folder at a time.';
  if (files.length > FOLDER_LIMITS[plural])
    refuse(`It has more than ${withCommas(FOLDER_LIMITS[plural])} ${plural}, ${advice}`);
  if (sumBy(files, ({ size }) => size) > bytes)
    refuse(`Its ${plural} come to more than ${withCommas(bytes / MB)} MB, ${advice}`);
}

const BATCH = { files: 250, bytes: 16 * MB };

/** Groups files, so that few are in memory at once and yet each does not cost a message of its own. */
export function* batchesOf<File extends { size: number }>(files: Iterable<File>): Generator<File[]> {
  let batch: File[] = [];
  let bytes = 0;
  for (const file of files) {
    if (batch.length === BATCH.files || (batch.length > 0 && bytes + file.size > BATCH.bytes)) {
      yield batch;
      batch = [];
      bytes = 0;
    }
    batch.push(file);
    bytes += file.size;
  }
  if (batch.length > 0) yield batch;
}

export async function* contentsOf(
  listing: Listing,
  files: readonly ListedFile[],
): AsyncGenerator<[path: string, content: FileContent]> {
  for (const batch of batchesOf(files)) {
    const contents = await listing.read(batch.map(({ path }) => path));
    for (const [at, { path }] of batch.entries()) yield [path, contents[at] ?? 'It could not be read.'];
  }
}
