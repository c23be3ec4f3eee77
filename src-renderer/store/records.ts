import type { CampaignCheckpoint } from '../../src-shared/history/checkpoints';
import { PAGE_RECORDS, pageOf, recordsIn, type EncodedPage, type Page } from '../../src-shared/log/pages';
import type { LogRecord } from '../../src-shared/log/records';
import { PLAY_LANE } from '../../src-shared/play/step';
import { database } from './database';

const { records: rows, pages, asides, checkpoints, spans } = database;
const PAGES_A_READ = 4;

type Bounds = [[string, number], [string, number]];
export const from = (campaign: string, least: number = 0): Bounds => [
  [campaign, least],
  [campaign, Infinity],
];
export const rowsOf = (campaign: string, least?: number): ReturnType<typeof rows.filter> =>
  rows.where('[campaign+seq]').between(...from(campaign, least));

export function lastSeq(campaign: string): Promise<number> {
  return database.transaction('r', rows, pages, async () => {
    const key =
      (await rowsOf(campaign).lastKey()) ??
      (await pages
        .where('[campaign+to]')
        .between(...from(campaign))
        .lastKey());
    return (key as [string, number] | undefined)?.[1] ?? 0;
  });
}

async function addPages(campaign: string, added: readonly (Page | EncodedPage)[]): Promise<void> {
  const bytesOf = (page: Page | EncodedPage): Uint8Array =>
    'bytes' in page ? page.bytes : new TextEncoder().encode(page.text);
  await pages.bulkAdd(
    added.map((page) => ({ campaign, from: page.from, to: page.to, bytes: bytesOf(page) })),
  );
  await asides.bulkAdd(added.flatMap(({ to, aside }) => (aside ? { campaign, to, text: aside } : [])));
}

/** Moves the rows into a page. Only within a transaction. */
async function gatherRows(campaign: string): Promise<void> {
  const newest = await rowsOf(campaign).toArray();
  if (newest.length === 0) return;
  await addPages(campaign, [pageOf(newest, PLAY_LANE)]);
  await rowsOf(campaign).delete();
}

/** All or nothing. It adds and never puts, so no stored record can be overwritten. */
export async function appendRecords(records: readonly LogRecord[]): Promise<void> {
  const endingPages = records.filter(({ seq }) => seq % PAGE_RECORDS === 0);
  await database.transaction('rw', endingPages.length > 0 ? [rows, pages, asides] : [rows], async () => {
    await rows.bulkAdd(records);
    for (const { campaign } of endingPages) await gatherRows(campaign);
  });
}

/** All or nothing. The pages must go on from the last stored record. */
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
export async function* pagesOf(campaign: string, least: number = 1): AsyncGenerator<Omit<Page, 'aside'>> {
  for (let next = least; ;) {
    const [read, newest] = await database.transaction('r', pages, rows, async () => {
      const found = await pages
        .where('[campaign+to]')
        .between(...from(campaign, next))
        .limit(PAGES_A_READ)
        .toArray();
      return [found, found.length < PAGES_A_READ ? await rowsOf(campaign, next).toArray() : null] as const;
    });
    for (const { from, to, bytes } of read) {
      yield { from, to, text: new TextDecoder().decode(bytes) };
      next = to + 1;
    }
    if (newest?.length) yield pageOf(newest, PLAY_LANE);
    if (newest) return;
  }
}

/** The records after `seq`, a page at a time. */
export async function* recordsAfter(campaign: string, seq: number = 0): AsyncGenerator<LogRecord[]> {
  for await (const { text } of pagesOf(campaign, seq + 1))
    yield recordsIn(text).filter((each) => each.seq > seq);
}

/** The records up to `seq` that a checkpoint does not stand in for. */
export function asidesUpTo(campaign: string, seq: number): Promise<LogRecord[]> {
  return database.transaction('r', asides, rows, async () => {
    const paged = await asides
      .where('[campaign+to]')
      .between(...from(campaign))
      .toArray();
    const newer = await rows
      .where('[campaign+seq]')
      .between([campaign, 0], [campaign, seq], true, true)
      .toArray();
    return [...paged.flatMap(({ text }) => recordsIn(text)), ...newer].filter(
      (record) => record.seq <= seq && record.lane !== PLAY_LANE,
    );
  });
}

/** Only once the records that they stand for are stored. */
export async function putCheckpoints(campaign: string, made: readonly CampaignCheckpoint[]): Promise<void> {
  await database.transaction('rw', checkpoints, async () => {
    // After a long rewind, those of later stretches no longer serve.
    await removeCheckpoints(campaign, made[0]?.stretch);
    await checkpoints.bulkPut(made.map((checkpoint) => ({ ...checkpoint, campaign })));
  });
}

/** The latest first, and one in memory at a time. */
export async function* checkpointsIn(campaign: string): AsyncGenerator<CampaignCheckpoint> {
  const keys = await checkpoints
    .where('[campaign+stretch]')
    .between(...from(campaign))
    .reverse()
    .primaryKeys();
  for (const key of keys) {
    const checkpoint = await checkpoints.get(key);
    if (checkpoint) yield checkpoint;
  }
}

export async function removeCheckpoints(campaign: string, fromStretch: number = 0): Promise<void> {
  await checkpoints
    .where('[campaign+stretch]')
    .between(...from(campaign, fromStretch))
    .delete();
}

export async function forgetSpans(campaign: string): Promise<void> {
  await spans
    .where('[campaign+last]')
    .between(...from(campaign))
    .delete();
}

/** For an import that did not finish, or records that are safe elsewhere. It leaves the shelf as it is. */
export async function removeRecords(campaign: string): Promise<void> {
  await database.transaction('rw', rows, pages, asides, checkpoints, spans, async () => {
    await rowsOf(campaign).delete();
    for (const table of [pages, asides])
      await table
        .where('[campaign+to]')
        .between(...from(campaign))
        .delete();
    await removeCheckpoints(campaign);
    await forgetSpans(campaign);
  });
}
