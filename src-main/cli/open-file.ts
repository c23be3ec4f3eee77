import { basename } from 'node:path';
import { isSheetFile, openFile, type ImportChoices, type OpenedFile } from '#shared/formats/import-file';
import { MOST_MAP_FILE_BYTES } from '#shared/formats/maps/map-file';
import { MOST_SHEET_BYTES } from '#shared/formats/sheet-file';
import { readBytes } from '../files';

export async function openFromDisk(path: string, choices: ImportChoices): Promise<OpenedFile> {
  const mostBytes = isSheetFile(path, choices) ? MOST_SHEET_BYTES : MOST_MAP_FILE_BYTES;
  return openFile(await readBytes(path, mostBytes), basename(path), choices);
}
