/**
 * Reads maps from other tools (Universal VTT, One Page Dungeon, donjon and plain pictures) into a dungeon of one
 * level.
 */

import { refuse } from '../../util/refusal';
import { openDonjon } from './donjon';
import type { MapFile } from './imported';
import { NOT_A_MAP, readJsonObject } from './json';
import { readPicture } from './picture';
import { plainPicture } from './plain-picture';
import { openUvtt } from './uvtt';
import { openWatabou } from './watabou';

export const MOST_MAP_FILE_BYTES = 128 * 2 ** 20;

/** Checks a file's size, before the file is read. */
export function checkMapSize(bytes: number): void {
  if (bytes > MOST_MAP_FILE_BYTES)
    refuse(`It is larger than ${MOST_MAP_FILE_BYTES / 2 ** 20} MB, the most that Retcon reads.`);
}

/** Recognises a file by its contents. Its name gives only a title, and a guess at a picture's size. */
export function openMapFile(bytes: Uint8Array, fileName: string): MapFile {
  const picture = readPicture(bytes);
  if (picture) return plainPicture(picture, fileName);
  const json = readJsonObject(bytes);
  const has = (...keys: string[]): boolean => keys.every((key) => Object.hasOwn(json, key));
  if (has('line_of_sight') || has('resolution', 'format') || has('resolution', 'image'))
    return openUvtt(json, fileName);
  if (has('cell_bit') || has('cells', 'rooms', 'settings')) return openDonjon(json, fileName);
  if (has('rects')) return openWatabou(json, fileName);
  return refuse(NOT_A_MAP);
}
