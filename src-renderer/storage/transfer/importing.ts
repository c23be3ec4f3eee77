import { LONGEST_CAMPAIGN_NAME } from '#shared/formats/campaign-file';
import type { CampaignSummary } from '#shared/formats/campaign-reader';
import type { Piece } from '#shared/ipc/transfer';
import { refuse } from '#shared/util/refusal';
import { database, type CampaignEntry } from '../database';
import { pictureArrived } from '../pictures.svelte';
import { appendPages, putCheckpoints, removeRecords } from '../records';
import type { Watch } from './watch';

const { campaigns, pictures, imports, importedPictures } = database;
/** Each write waits for the disk and redraws the progress, so pages are gathered: fewer than are sent unanswered. */
const PAGES_A_WRITE = 6;
const MARK = ' (imported)';

export interface Incoming {
  campaign: string;
  fileName: string;
  port: MessagePort;
}

/** Starts to check the first of the files that wait, if any does. */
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

/** Removes all that an import which did not finish has stored. Never while one runs. */
export async function sweepImports(): Promise<void> {
  for (const { id } of await imports.toArray()) {
    await removeRecords(id);
    await importedPictures.clear();
    await imports.delete(id);
  }
}

async function* piecesFrom(port: MessagePort, signal: AbortSignal): AsyncGenerator<Piece[]> {
  const come: Piece[] = [];
  let wake = (): void => {};
  const take = (piece: Piece): void => (come.push(piece), wake());
  port.onmessage = ({ data }: MessageEvent<Piece>) => take(data);
  port.addEventListener('close', () =>
    take({ kind: 'refusal', problem: 'Its check broke off, perhaps for lack of memory.' }),
  );
  signal.addEventListener('abort', () => wake());
  for (;;) {
    while (come.length < PAGES_A_WRITE && come.every(({ kind }) => kind === 'page') && !signal.aborted)
      await new Promise<void>((resolve) => (wake = resolve));
    signal.throwIfAborted();
    const pieces = come.splice(0);
    yield pieces;
    pieces.forEach(() => port.postMessage(null));
  }
}

async function store({ campaign, port }: Incoming, { signal, onprogress }: Watch): Promise<CampaignSummary> {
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

/** The one write that makes the campaign and its pictures exist. */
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
      entry.name = name.slice(0, LONGEST_CAMPAIGN_NAME - MARK.length) + MARK;
    for (const hash of hashes) {
      const picture = await importedPictures.get(hash);
      if (picture) await pictures.put(picture);
    }
    await importedPictures.clear();
    await imports.delete(id);
    await campaigns.add(entry);
  });
  hashes.forEach(pictureArrived);
  return entry;
}

/** All or nothing. It always becomes a campaign of its own, so it can never overwrite one. */
export async function importCampaign(incoming: Incoming, watch: Watch): Promise<CampaignEntry> {
  const { campaign, port } = incoming;
  try {
    await sweepImports();
    await imports.add({ id: campaign });
    const contents = await store(incoming, watch).finally(() => port.close());
    await putCheckpoints(campaign, contents.checkpoints);
    watch.signal.throwIfAborted();
    return await shelve(campaign, contents);
  } catch (error) {
    port.close();
    // What cannot be removed now is removed at the next start.
    await sweepImports().catch(() => {});
    throw error;
  }
}
