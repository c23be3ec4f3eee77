import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { isSheetFile, openFile, type ImportChoices, type OpenedFile } from '#shared/formats/import-file';
import { MOST_MAP_FILE_BYTES } from '#shared/formats/maps/map-file';
import { FOLDER_LIMITS, isMarkdown, type Listing } from '#shared/formats/notebook/listing';
import { isZip, zipListing } from '#shared/formats/notebook/zip';
import { mostBytesOf } from '#shared/formats/sheet-file';
import { asRefused, refuse } from '#shared/util/refusal';
import { readBytes } from '../files';
import { listFolder } from '../notebook/list-folder';

/** The files of a folder, a zip or a single note. Gives nothing for a file of another kind. */
async function listingAt(path: string, { as }: ImportChoices): Promise<Listing | undefined> {
  if (as !== undefined && as !== 'notes') return undefined;
  const name = basename(path);
  if ((await stat(path).catch(() => null))?.isDirectory()) return listFolder(path);
  if (isZip(name)) return zipListing(await readBytes(path, FOLDER_LIMITS.zipBytes), name);
  if (!as) return undefined;
  const bytes = await readBytes(path, FOLDER_LIMITS.noteBytes);
  const note = isMarkdown(name) ? name : name.replace(/\.txt$/i, '.md');
  return { name: '', files: [{ path: note, size: bytes.length }], leftOut: [], read: async () => [bytes] };
}

export async function openFromDisk(path: string, choices: ImportChoices): Promise<OpenedFile> {
  const listing = await listingAt(path, choices);
  if (listing) {
    const { readNotebook } = await import('#shared/formats/notebook/read');
    return { notebook: await readNotebook(listing) };
  }
  const mostBytes = isSheetFile(path, choices) ? mostBytesOf(path) : MOST_MAP_FILE_BYTES;
  return openFile(await readBytes(path, mostBytes), basename(path), choices);
}

/** Puts the file's name in front of whatever is refused about it. */
export async function aboutFile<T>(file: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    return refuse(`${file}: ${asRefused(error).reason}`);
  }
}
