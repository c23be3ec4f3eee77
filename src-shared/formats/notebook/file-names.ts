/** Makes names that Windows, macOS, Linux and Obsidian all take for a file or a folder. */

import { strToU8 } from 'fflate';
import { pathKey } from './listing';

const FORBIDDEN = /[\\/:*?"<>|#^[\]`\p{Cc}\p{Cs}]+/gu;
const RESERVED = /^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³]|__MACOSX)(?= *(?:\.|$))/i;
/** Disks allow 255, and a number and an extension may follow. */
const MOST_BYTES = 200;

export function safeName(title: string): string {
  const letters = [...title.normalize().replace(FORBIDDEN, ' ').replace(/\s+/g, ' ')].slice(0, MOST_BYTES);
  while (strToU8(letters.join('')).length > MOST_BYTES) letters.pop();
  const name = letters.join('').replace(/^[. ]+|[. ]+$/g, '');
  return name.replace(RESERVED, '$&_') || 'Untitled';
}

export const safeFolder = (folder: string): string => folder && folder.split('/').map(safeName).join('/');

/** Whether a path is one that an export could have made, and so stays inside its folder. */
export const isSafePath = (path: string): boolean =>
  path.split('/').every((name) => !/^$|^\.|[. ]$|[\\:*?"<>|\p{Cc}]/u.test(name) && !RESERVED.test(name));

/** Hands out paths that differ in more than letter case. */
export class Paths {
  readonly #taken = new Set<string>();
  readonly #lastNumber = new Map<string, number>();
  readonly #folders = new Map<string, string>();

  /** Folders that differ only in case become one, as they would on most disks. Name all of them before any file. */
  folder(wanted: string): string {
    let path = '';
    for (const name of safeFolder(wanted).split('/').filter(Boolean)) {
      const next = path ? `${path}/${name}` : name;
      path = this.#folders.get(pathKey(next)) ?? next;
      this.#folders.set(pathKey(path), path);
    }
    return path;
  }

  file(folder: string, title: string, extension: string): string {
    const stem = [this.folder(folder), safeName(title)].filter(Boolean).join('/');
    const key = pathKey(`${stem}.${extension}`);
    for (let number = (this.#lastNumber.get(key) ?? 0) + 1; ; number++) {
      const path = `${stem}${number > 1 ? ` (${number})` : ''}.${extension}`;
      if (this.#taken.has(pathKey(path)) || this.#folders.has(pathKey(path))) continue;
      this.#taken.add(pathKey(path));
      this.#lastNumber.set(key, number);
      return path;
    }
  }
}
