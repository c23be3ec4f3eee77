/** Lists a zip as the folder that it holds. Files are unpacked only as they are asked for. */

import { strToU8, unzipSync, type UnzipFileFilter, type Unzipped } from 'fflate';
import { Refusal, refuse } from '../../util/refusal';
import { decoded } from '../sheet-file';
import {
  checkFileCount,
  reasonToSkip,
  withoutExtension,
  type FileContent,
  type LeftOut,
  type ListedFile,
  type Listing,
} from './listing';

export const isZip = (name: string): boolean => /\.zip$/i.test(name);

/** macOS writes names in UTF-8 without saying so, and some Windows programs write backslashes. */
function pathOf(name: string): string {
  const inUtf8 = /[\u0100-\uffff]/.test(name) ? undefined : decoded(strToU8(name, true), 'utf-8');
  return (inUtf8 ?? name).replaceAll('\\', '/').replace(/^(?:\.\/)+/, '');
}

function unzipped(bytes: Uint8Array, filter: UnzipFileFilter): Unzipped | undefined {
  try {
    return unzipSync(bytes, { filter });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return undefined;
  }
}

/** The outermost part of a path that is skipped, if any is. */
function skippedPart(path: string): LeftOut | undefined {
  const parts = path.split('/');
  if (parts.some((part) => part === '..' || part === '')) return { path, reason: 'It leads out of the zip.' };
  for (const at of parts.keys()) {
    const part = parts.slice(0, at + 1).join('/');
    const reason = reasonToSkip(part, at < parts.length - 1);
    if (reason) return { path: part, reason };
  }
  return undefined;
}

export function zipListing(bytes: Uint8Array, fileName: string): Listing {
  const entries: (ListedFile & { name: string })[] = [];
  const isSound = unzipped(bytes, ({ name, size, originalSize }) => {
    checkFileCount(entries.push({ name, path: pathOf(name), size: Math.max(size, originalSize) }));
    return false;
  });
  if (!isSound) refuse('It is not a zip, or is cut short.');

  const all = entries.filter(({ path }) => !/^$|\/$|^__MACOSX\/|^\.DS_Store$/.test(path));
  const top = /^[^./][^/]*\//.exec(all[0]?.path ?? '')?.[0] ?? '';
  const root = all.every(({ path }) => path.startsWith(top)) ? top : '';
  const kept = new Map<string, ListedFile & { name: string }>();
  const leftOut = new Map<string, LeftOut>();
  for (const entry of all) {
    const path = entry.path.slice(root.length);
    const skipped = skippedPart(path);
    if (skipped) leftOut.set(skipped.path, skipped);
    else kept.set(path, { ...entry, path });
  }

  function read(paths: string[]): FileContent[] {
    const names = paths.map((path) => kept.get(path)?.name ?? '');
    const wanted = new Set(names);
    const files =
      unzipped(bytes, ({ name }) => wanted.delete(name)) ??
      refuse('The zip is damaged, or has a password. Unpack it, and import the folder.');
    return names.map((name) => files[name] ?? 'It could not be unpacked.');
  }

  return {
    name: root.slice(0, -1) || withoutExtension(fileName),
    files: [...kept.values()].map(({ path, size }) => ({ path, size })),
    leftOut: [...leftOut.values()],
    read: async (paths) => read(paths),
  };
}
