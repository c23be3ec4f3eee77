import { PLAY_LANE } from '#shared/engine/step';
import { pictureLine, picturesNamedIn } from '#shared/formats/campaign-file';
import type { Problem } from '#shared/ipc/transfer';
import { PAGE_RECORDS, pageOf, type Page } from '#shared/log/pages';
import type { LogRecord } from '#shared/log/records';
import { refuse } from '#shared/util/refusal';
import { mirror } from '../copies/sides';
import { database } from '../database';
import { lastSeq, pagesOf } from '../records';
import type { Progress } from './progress';

export function refuseIfFailed({ problem }: Partial<Problem>): void {
  if (problem !== undefined) refuse(problem);
}

async function* mirroredPages(campaign: string, after: number): AsyncGenerator<Omit<Page, 'aside'>> {
  const tail = await mirror.tail(campaign);
  if (tail.kind !== 'sound') return;
  let last = after;
  let place = { seq: 0, offset: 0 };
  while (last < tail.end.seq) {
    const { lines, end } = await mirror.read(campaign, last, place, tail.end);
    if (!lines) return;
    yield { from: last + 1, to: end.seq, text: lines };
    last = end.seq;
    place = end;
  }
}

/**
 * Yields the stored pages and then the records that are only in memory. The database is skipped if memory holds
 * everything. On a full disk the database may not even open, and then the earlier records come from the second copy.
 */
async function* wholeLog(
  campaign: string,
  inMemory: readonly LogRecord[],
): AsyncGenerator<Omit<Page, 'aside'>> {
  const firstInMemory = inMemory[0]?.seq;
  let last = 0;
  try {
    for await (const page of firstInMemory === 1 ? [] : pagesOf(campaign)) {
      yield page;
      last = page.to;
    }
  } catch (error) {
    if (firstInMemory === undefined) throw error;
  }
  if (firstInMemory !== undefined && last + 1 < firstInMemory) {
    for await (const page of mirroredPages(campaign, last)) {
      yield page;
      last = page.to;
    }
  }
  const rest = inMemory.filter(({ seq }) => seq > last);
  for (let from = 0; from < rest.length; from += PAGE_RECORDS)
    yield pageOf(rest.slice(from, from + PAGE_RECORDS), PLAY_LANE);
}

/** A picture's URL, or null if neither copy has it. A database failure is thrown unless the second copy has the picture. */
async function pictureOf(hash: string): Promise<string | null> {
  try {
    const stored = await database.pictures.get(hash);
    return stored?.url ?? (await mirror.picture(hash).catch(() => null));
  } catch (error) {
    return (await mirror.picture(hash)) ?? Promise.reject(error);
  }
}

/**
 * Writes the file that the DM has chosen. `inMemory` holds the campaign's latest records without a gap, so that the
 * file includes any that could not be saved. Returns the number of pictures that could not be read.
 */
export async function exportCampaign(
  campaign: string,
  inMemory: readonly LogRecord[],
  { signal, onprogress }: Progress,
): Promise<number> {
  const { transfer } = window.retcon;
  async function write(text: string): Promise<void> {
    signal.throwIfAborted();
    refuseIfFailed(await transfer.write(text));
  }
  try {
    const last = inMemory.at(-1)?.seq ?? (await lastSeq(campaign));
    const named = new Set<string>();
    let records = 0;
    let pictures = 0;
    let unread = 0;
    for await (const { from, to, text } of wholeLog(campaign, inMemory)) {
      if (from !== records + 1) refuse(`Record ${records + 1} is missing from Retcon’s storage.`);
      await write(text);
      for (const hash of picturesNamedIn(text)) named.add(hash);
      records = to;
      onprogress(to / last);
    }
    if (records === 0) refuse('Retcon’s storage holds none of its records.');
    for (const hash of named) {
      const url = await pictureOf(hash).catch(() => void unread++);
      if (!url) continue;
      await write(`${pictureLine({ picture: hash, url })}\n`);
      pictures++;
    }
    signal.throwIfAborted();
    refuseIfFailed(await transfer.finish({ records, pictures }));
    return unread;
  } catch (error) {
    await transfer.abandon();
    throw error;
  }
}
