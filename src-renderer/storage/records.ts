import type { Collection, Table } from 'dexie';
import FOLD_VERSION from 'virtual:fold-version';
import { PLAY_LANE } from '#shared/engine/step';
import type { CampaignCheckpoint } from '#shared/history/checkpoints';
import { PAGE_RECORDS, pageOf, recordsIn, type EncodedPage, type Page } from '#shared/log/pages';
import type { LogRecord } from '#shared/log/records';
import { database } from './database';

const { records: rows, pages, asides, checkpoints, spans } = database;
const PAGES_PER_READ = 4;

/** One campaign's part of a table whose key is a campaign and a number, from `least` on. */
export const ofCampaign = <Row>(
  table: Table<Row, [string, number]>,
  campaign: string,
  least: number = 0,
): Collection<Row, [string, number]> => table.where(':id').between([campaign, least], [campaign, Infinity]);

export function lastSeq(campaign: string): Promise<number> {
  return database.transaction('r', rows, pages, async () => {
    const key = (await ofCampaign(rows, campaign).lastKey()) ?? (await ofCampaign(pages, campaign).lastKey());
    return (key as [string, number] | undefined)?.[1] ?? 0;
  });
}

const bytesOf = (page: Page | EncodedPage): Uint8Array =>
  'bytes' in page ? page.bytes : new TextEncoder().encode(page.text);

async function addPages(campaign: string, added: readonly (Page | EncodedPage)[]): Promise<void> {
  await pages.bulkAdd(
    added.map((page) => ({ campaign, from: page.from, to: page.to, bytes: bytesOf(page) })),
  );
  await asides.bulkAdd(added.flatMap(({ to, aside }) => (aside ? { campaign, to, text: aside } : [])));
}

/** Moves the rows into a page. Call it only within a transaction. */
async function gatherRows(campaign: string): Promise<void> {
  const newest = await ofCampaign(rows, campaign).toArray();
  if (newest.length === 0) return;
  await addPages(campaign, [pageOf(newest, PLAY_LANE)]);
  await ofCampaign(rows, campaign).delete();
}

/** Appends records in one transaction. It uses `add`, never `put`, so no stored record can be overwritten. */
export async function appendRecords(records: readonly LogRecord[]): Promise<void> {
  const endingPages = records.filter(({ seq }) => seq % PAGE_RECORDS === 0);
  await database.transaction('rw', endingPages.length > 0 ? [rows, pages, asides] : [rows], async () => {
    await rows.bulkAdd(records);
    for (const { campaign } of endingPages) await gatherRows(campaign);
  });
}

/** Appends pages in one transaction. They must follow on from the last stored record. */
export async function appendPages(campaign: string, added: readonly (Page | EncodedPage)[]): Promise<void> {
  await database.transaction('rw', rows, pages, asides, async () => {
    let last = await lastSeq(campaign);
    for (const { from, to } of added) {
      if (from !== last + 1) throw new Error(`A page from record ${from} cannot follow record ${last}.`);
      last = to;
    }
    await gatherRows(campaign);
    await addPages(campaign, added);
  });
}

/**
 * The stored records in order, a few pages in memory at a time. The first page is the one that holds record `least`, and
 * may begin before it. Play may go on meanwhile.
 */
export async function* encodedPagesOf(
  campaign: string,
  least: number,
): AsyncGenerator<Omit<EncodedPage, 'aside'>> {
  for (let next = least; ;) {
    const [read, newest] = await database.transaction('r', pages, rows, async () => {
      const found = await ofCampaign(pages, campaign, next).limit(PAGES_PER_READ).toArray();
      return [
        found,
        found.length < PAGES_PER_READ ? await ofCampaign(rows, campaign, next).toArray() : null,
      ] as const;
    });
    for (const { from, to, bytes } of read) {
      yield { from, to, bytes };
      next = to + 1;
    }
    if (newest?.length) {
      const page = pageOf(newest, PLAY_LANE);
      yield { from: page.from, to: page.to, bytes: bytesOf(page) };
    }
    if (newest) return;
  }
}

/** The same pages as text. */
export async function* pagesOf(campaign: string, least: number = 1): AsyncGenerator<Omit<Page, 'aside'>> {
  for await (const { from, to, bytes } of encodedPagesOf(campaign, least))
    yield { from, to, text: new TextDecoder().decode(bytes) };
}

/** The records after `seq`, a page at a time. */
export async function* recordsAfter(campaign: string, seq: number = 0): AsyncGenerator<LogRecord[]> {
  for await (const { text } of pagesOf(campaign, seq + 1))
    yield recordsIn(text).filter((each) => each.seq > seq);
}

/** The records up to `seq` that are outside the play lane, which a checkpoint does not cover. */
export function asidesUpTo(campaign: string, seq: number): Promise<LogRecord[]> {
  return database.transaction('r', asides, rows, async () => {
    const paged = await ofCampaign(asides, campaign).toArray();
    const newer = await rows
      .where('[campaign+seq]')
      .between([campaign, 0], [campaign, seq], true, true)
      .toArray();
    return [...paged.flatMap(({ text }) => recordsIn(text)), ...newer].filter(
      (record) => record.seq <= seq && record.lane !== PLAY_LANE,
    );
  });
}

/** Call this only once the records that the checkpoints cover are stored. */
export async function putCheckpoints(campaign: string, made: readonly CampaignCheckpoint[]): Promise<void> {
  await database.transaction('rw', checkpoints, async () => {
    // After a long rewind, the checkpoints of later stretches are out of date.
    await removeCheckpoints(campaign, made[0]?.stretch);
    await checkpoints.bulkPut(made.map((checkpoint) => ({ ...checkpoint, campaign, version: FOLD_VERSION })));
  });
}

/** Yields the checkpoints one at a time, latest first. Those that other reducers made are left out. */
export async function* checkpointsIn(campaign: string): AsyncGenerator<CampaignCheckpoint> {
  const keys = await ofCampaign(checkpoints, campaign).reverse().primaryKeys();
  for (const key of keys) {
    const checkpoint = await checkpoints.get(key);
    if (checkpoint?.version === FOLD_VERSION) yield checkpoint;
  }
}

export async function removeCheckpoints(campaign: string, fromStretch: number = 0): Promise<void> {
  await ofCampaign(checkpoints, campaign, fromStretch).delete();
}

export async function forgetSpans(campaign: string): Promise<void> {
  await ofCampaign(spans, campaign).delete();
}

/** Deletes the records of an unfinished import, or of a campaign that is safe elsewhere. The shelf entry stays. */
export async function removeRecords(campaign: string): Promise<void> {
  await database.transaction('rw', rows, pages, asides, checkpoints, spans, async () => {
    await ofCampaign(rows, campaign).delete();
    await ofCampaign(pages, campaign).delete();
    await ofCampaign(asides, campaign).delete();
    await removeCheckpoints(campaign);
    await forgetSpans(campaign);
  });
}
