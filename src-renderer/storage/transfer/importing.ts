import { LONGEST_CAMPAIGN_NAME } from '#shared/formats/campaign-file';
import type { CampaignSummary } from '#shared/formats/campaign-reader';
import type { Piece } from '#shared/ipc/transfer';
import { refuse } from '#shared/util/refusal';
import { database, type CampaignEntry } from '../database';
import { reloadPicture } from '../pictures.svelte';
import { appendPages, putCheckpoints, removeRecords } from '../records';
import type { Progress } from './progress';

const { campaigns, pictures, imports, importedPictures } = database;
/**
 * Pages are written in batches, because each write waits for the disk and redraws the progress. The batch must be
 * smaller than the number of pages that the sender posts before it waits for an answer.
 */
const PAGES_PER_WRITE = 6;
const NAME_SUFFIX = ' (imported)';

export interface Incoming {
  campaign: string;
  fileName: string;
  port: MessagePort;
}

/** Starts checking the next file that is waiting to be imported, if there is one. */
export async function nextFile(): Promise<Incoming | null> {
  const campaign = crypto.randomUUID();
  const listening = new AbortController();
  const port = new Promise<MessagePort>((resolve) => {
    const take = ({ data, ports: [port] }: MessageEvent): void =>
      void (data === campaign && port && resolve(port));
    window.addEventListener('message', take, { signal: listening.signal });
  });
  try {
    const fileName = await window.retcon.transfer.readNext(campaign);
    return fileName === null ? null : { campaign, fileName, port: await port };
  } finally {
    listening.abort();
  }
}

/** Removes everything that an unfinished import has stored. Never call it while an import is running. */
export async function removeUnfinishedImports(): Promise<void> {
  for (const { id } of await imports.toArray()) {
    await removeRecords(id);
    await importedPictures.clear();
    await imports.delete(id);
  }
}

async function* piecesFrom(port: MessagePort, signal: AbortSignal): AsyncGenerator<Piece[]> {
  const received: Piece[] = [];
  let wake = (): void => {};
  const take = (piece: Piece): void => (received.push(piece), wake());
  port.onmessage = ({ data }: MessageEvent<Piece>) => take(data);
  port.addEventListener('close', () =>
    take({ kind: 'refusal', problem: 'Its check broke off, perhaps for lack of memory.' }),
  );
  signal.addEventListener('abort', () => wake());
  for (;;) {
    while (
      received.length < PAGES_PER_WRITE &&
      received.every(({ kind }) => kind === 'page') &&
      !signal.aborted
    )
      await new Promise<void>((resolve) => (wake = resolve));
    signal.throwIfAborted();
    const pieces = received.splice(0);
    yield pieces;
    pieces.forEach(() => port.postMessage(null));
  }
}

async function store(
  { campaign, port }: Incoming,
  { signal, onprogress }: Progress,
): Promise<CampaignSummary> {
  for await (const pieces of piecesFrom(port, signal)) {
    const pages = pieces.flatMap((piece) => (piece.kind === 'page' ? piece.page : []));
    if (pages.length > 0) await appendPages(campaign, pages);
    for (const piece of pieces) {
      if (piece.kind === 'refusal') refuse(piece.problem);
      if (piece.kind === 'end') return piece;
      if (piece.kind === 'picture') await importedPictures.put({ hash: piece.picture, url: piece.url });
      onprogress(piece.share);
    }
  }
  throw new Error('The pieces have no end.');
}

/** Adds the campaign and its pictures in one transaction. Until then nothing of the import is visible. */
async function shelve(id: string, { name, system }: CampaignSummary): Promise<CampaignEntry> {
  const hashes = await importedPictures.toCollection().primaryKeys();
  const entry = {
    id,
    name: name.slice(0, LONGEST_CAMPAIGN_NAME),
    system,
    openedAt: Date.now(),
    archived: false,
  };
  await database.transaction('rw', campaigns, pictures, imports, importedPictures, async () => {
    if ((await campaigns.toArray()).some((other) => other.name === entry.name))
      entry.name = name.slice(0, LONGEST_CAMPAIGN_NAME - NAME_SUFFIX.length) + NAME_SUFFIX;
    for (const hash of hashes) {
      const picture = await importedPictures.get(hash);
      if (picture) await pictures.put(picture);
    }
    await importedPictures.clear();
    await imports.delete(id);
    await campaigns.add(entry);
  });
  hashes.forEach(reloadPicture);
  return entry;
}

/** Imports a file completely or not at all. It always becomes a new campaign, so it can never overwrite one. */
export async function importCampaign(incoming: Incoming, progress: Progress): Promise<CampaignEntry> {
  const { campaign, port } = incoming;
  try {
    await removeUnfinishedImports();
    await imports.add({ id: campaign });
    const contents = await store(incoming, progress).finally(() => port.close());
    await putCheckpoints(campaign, contents.checkpoints);
    progress.signal.throwIfAborted();
    return await shelve(campaign, contents);
  } catch (error) {
    port.close();
    // Anything that cannot be removed now is removed at the next start.
    await removeUnfinishedImports().catch(() => {});
    throw error;
  }
}
