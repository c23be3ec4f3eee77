import { basename } from 'node:path';
import { isSheetFile, openFile, type ImportChoices, type OpenedFile } from '#shared/formats/import-file';
import { MOST_MAP_FILE_BYTES } from '#shared/formats/maps/map-file';
import { mostBytesOf } from '#shared/formats/sheet-file';
import { asRefused, refuse } from '#shared/util/refusal';
import { readBytes } from '../files';

export async function openFromDisk(path: string, choices: ImportChoices): Promise<OpenedFile> {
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
