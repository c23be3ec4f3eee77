/** Lists what the DM has chosen or dropped. A folder is read by the main process, which follows no link out of it. */

import {
  FOLDER_LIMITS,
  largerThan,
  type FileContent,
  type FileList,
  type Listing,
} from '#shared/formats/notebook/listing';
import { isZip, zipListing } from '#shared/formats/notebook/zip';
import { refuse, type Refused } from '#shared/util/refusal';

export function folderListing(list: FileList | Refused): Listing {
  return 'reason' in list ? refuse(list.reason) : { ...list, read: window.retcon.notebook.read };
}

const contentOf = (file: File | undefined): Promise<FileContent> =>
  Promise.resolve(file?.arrayBuffer()).then(
    (buffer) => new Uint8Array(buffer ?? []),
    () => 'It could not be read. It may have been moved.',
  );

export async function filesListing(files: readonly File[]): Promise<Listing> {
  const zip = files.find(({ name }) => isZip(name));
  if (zip) {
    if (files.length > 1) refuse('Import a zip by itself.');
    if (zip.size > FOLDER_LIMITS.zipBytes)
      refuse(`${largerThan(FOLDER_LIMITS.zipBytes)} Unpack it, and import the folder.`);
    const content = await contentOf(zip);
    return typeof content === 'string' ? refuse(content) : zipListing(content, zip.name);
  }
  const byName = new Map(files.map((file) => [file.name, file]));
  const repeated = files.filter((file) => byName.get(file.name) !== file);
  return {
    name: '',
    files: [...byName].map(([path, { size }]) => ({ path, size })),
    leftOut: repeated.map(({ name }) => ({ path: name, reason: 'Another of the files has its name.' })),
    read: (paths) => Promise.all(paths.map((path) => contentOf(byName.get(path)))),
  };
}
