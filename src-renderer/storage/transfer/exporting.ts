import { PLAY_LANE } from '#shared/engine/step';
import { pictureLine, picturesNamedIn } from '#shared/formats/campaign-file';
import type { Problem } from '#shared/ipc/transfer';
import { PAGE_RECORDS, pageOf, type Page } from '#shared/log/pages';
import type { LogRecord } from '#shared/log/records';
import { refuse } from '#shared/util/refusal';
import { mirror } from '../copies/sides';
import { database } from '../database';
import { lastSeq, pagesOf } from '../records';
import type { Watch } from './watch';

export function done({ problem }: Partial<Problem>): void {
  if (problem !== undefined) refuse(problem);
}

async function* mirroredPages(campaign: string, after: number): AsyncGenerator<Omit<Page, 'aside'>> {
  const tail = await mirror.tail(campaign);
  if (tail.kind !== 'sound') return;
  for (let [last, place] = [after, { seq: 0, offset: 0 }]; last < tail.end.seq;) {
    const { lines, end } = await mirror.read(campaign, last, place, tail.end);
    if (!lines) return;
    yield { from: last + 1, to: end.seq, text: lines };
    [last, place] = [end.seq, end];
  }
}

/**
 * What is stored, and then what is only in memory. Storage is not asked where memory holds it all. On a full disk the
 * database may not even open, and the second copy then gives what comes before the records in memory.
 */
async function* wholeLog(
  campaign: string,
  atHand: readonly LogRecord[],
): AsyncGenerator<Omit<Page, 'aside'>> {
  const firstAtHand = atHand[0]?.seq;
  let last = 0;
  try {
    for await (const page of firstAtHand === 1 ? [] : pagesOf(campaign)) {
      yield page;
      last = page.to;
    }
  } catch (error) {
    if (firstAtHand === undefined) throw error;
  }
  if (firstAtHand !== undefined && last + 1 < firstAtHand) {
    for await (const page of mirroredPages(campaign, last)) {
      yield page;
      last = page.to;
    }
  }
  const rest = atHand.filter(({ seq }) => seq > last);
  for (let from = 0; from < rest.length; from += PAGE_RECORDS)
    yield pageOf(rest.slice(from, from + PAGE_RECORDS), PLAY_LANE);
}

/** Null where neither copy has it. It fails where the database does, unless the second copy has it. */
async function pictureOf(hash: string): Promise<string | null> {
  try {
    const stored = await database.pictures.get(hash);
    return stored?.url ?? (await mirror.picture(hash).catch(() => null));
  } catch (error) {
    return (await mirror.picture(hash)) ?? Promise.reject(error);
  }
}

/**
 * Writes the file that the DM has chosen. `atHand` are the campaign's latest records, without a gap, so that it holds even
 * those that could not be saved. It gives the number of pictures that storage would not give up.
 */
export async function exportCampaign(
  campaign: string,
  atHand: readonly LogRecord[],
  { signal, onprogress }: Watch,
): Promise<number> {
  const { transfer } = window.retcon;
  async function write(text: string): Promise<void> {
    signal.throwIfAborted();
    done(await transfer.write(text));
  }
  try {
    const last = atHand.at(-1)?.seq ?? (await lastSeq(campaign));
    const named = new Set<string>();
    let [records, pictures, unread] = [0, 0, 0];
    for await (const { from, to, text } of wholeLog(campaign, atHand)) {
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
    done(await transfer.finish({ records, pictures }));
    return unread;
  } catch (error) {
    await transfer.abandon();
    throw error;
  }
}
