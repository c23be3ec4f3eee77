/** The long steps of an import and of an export. This module brings the YAML library, so it is loaded on demand. */

import { readPicture, type Picture } from '#shared/formats/maps/picture';
import { batchesOf, contentsOf, type LeftOut, type Listing } from '#shared/formats/notebook/listing';
import type { Notebook, Pace } from '#shared/formats/notebook/model';
import { planImport, type ImportPlan } from '#shared/formats/notebook/plan';
import { readNotebook } from '#shared/formats/notebook/read';
import { notebookFiles } from '#shared/formats/notebook/write';
import type { ExportedFile } from '#shared/ipc/notebook';
import type { Holdings } from '#shared/search/hit';
import { refuse } from '#shared/util/refusal';
import { database } from '../../../storage/database';
import { hashOf } from '../../../storage/hash';
import { dataUrlOf, loadPictures, recoverPicture } from '../../../storage/pictures.svelte';

const urlOf = ({ bytes, type }: Picture): Promise<string> =>
  dataUrlOf(new Blob([bytes as BlobPart], { type: `image/${type.toLowerCase()}` }));

export const read = (listing: Listing, pace: Pace): Promise<Notebook> =>
  readNotebook(listing, { pace, hashOf: async (picture) => hashOf(await urlOf(picture)) });

export async function plan(holdings: Holdings, notebook: Notebook, pace: Pace): Promise<ImportPlan> {
  const steps = planImport(holdings, notebook);
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    await pace(step.value);
  }
}

/** Pictures are kept as they are, so that they go out again the same. */
export async function storePictures(listing: Listing, { pictures }: Notebook, pace: Pace): Promise<void> {
  const stored = new Set(await database.pictures.toCollection().primaryKeys());
  const wanted = pictures.filter(({ hash = '' }) => !stored.has(hash));
  let done = 0;
  for await (const [path, content] of contentsOf(listing, wanted)) {
    await pace(done / wanted.length);
    const picture = typeof content === 'string' ? null : readPicture(content);
    const url = picture ? await urlOf(picture) : '';
    const hash = await hashOf(url);
    if (hash !== wanted[done++]?.hash) refuse(`“${path}” has changed since the preview. Import again.`);
    await recoverPicture(hash, url);
  }
}

async function pictureBytes(hash: string): Promise<Uint8Array | undefined> {
  const url = (await loadPictures([hash]))[hash];
  if (!url) return undefined;
  const binary = atob(url.slice(url.indexOf(',') + 1));
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Sends every file to the export that has begun. Gives their number, and the pictures that could not be read. */
export async function write(holdings: Holdings, pace: Pace): Promise<{ count: number; unread: LeftOut[] }> {
  const { count, files } = notebookFiles(holdings);
  const unread: LeftOut[] = [];
  let waiting: (ExportedFile & { size: number })[] = [];
  let done = 0;
  async function send(): Promise<void> {
    for (const batch of batchesOf(waiting)) await window.retcon.notebook.write(batch);
    waiting = [];
  }
  for (const file of files) {
    await pace(done++ / count);
    const { path } = file;
    const bytes = 'text' in file ? new TextEncoder().encode(file.text) : await pictureBytes(file.picture);
    if (bytes) waiting.push({ path, bytes, size: bytes.length });
    else unread.push({ path, reason: 'The picture is missing from this computer.' });
    if ('picture' in file || waiting.length === 100) await send();
  }
  await send();
  return { count, unread };
}
