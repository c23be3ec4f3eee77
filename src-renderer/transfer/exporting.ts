import { pictureLine, picturesNamedIn } from '../../src-shared/formats/campaign-file';
import { PAGE_RECORDS, pageOf, type Page } from '../../src-shared/log/pages';
import type { LogRecord } from '../../src-shared/log/records';
import { PLAY_LANE } from '../../src-shared/play/step';
import { refuse } from '../../src-shared/refusal';
import type { Problem } from '../../src-shared/transfer';
import { database } from '../store/database';
import { lastSeq, pagesOf } from '../store/records';
import type { Watch } from './watch';

export function done({ problem }: Partial<Problem>): void {
  if (problem !== undefined) refuse(problem);
}

/** What is stored, and then what is only in memory. Storage is not asked where memory holds it all. */
async function* wholeLog(
  campaign: string,
  atHand: readonly LogRecord[],
): AsyncGenerator<Omit<Page, 'aside'>> {
  let last = 0;
  if (atHand[0]?.seq !== 1) {
    for await (const page of pagesOf(campaign)) {
      yield page;
      last = page.to;
    }
  }
  const rest = atHand.filter(({ seq }) => seq > last);
  for (let from = 0; from < rest.length; from += PAGE_RECORDS)
    yield pageOf(rest.slice(from, from + PAGE_RECORDS), PLAY_LANE);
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
      const stored = await database.pictures.get(hash).catch(() => void unread++);
      if (!stored) continue;
      await write(`${pictureLine({ picture: hash, url: stored.url })}\n`);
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
