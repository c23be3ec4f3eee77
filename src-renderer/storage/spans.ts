import type { RecordRange } from '#shared/ipc/mirror';
import { database } from './database';
import { hashOf } from './hash';
import { ofCampaign, pagesOf } from './records';

const { records: rows, pages, spans } = database;

/** The number of the first stored record: 1 unless the database was wiped during play, and 0 if there are none. */
export async function firstSeq(campaign: string): Promise<number> {
  const span = await ofCampaign(spans, campaign).first();
  if (span) return span.first;
  const first = await ofCampaign(pages, campaign).first();
  return first?.from ?? (await ofCampaign(rows, campaign).first())?.seq ?? 0;
}

/** A hash for every page and one for the newer rows. Pages never change, so their hashes are stored and reused. */
export async function spansOf(campaign: string): Promise<RecordRange[]> {
  const known = await ofCampaign(spans, campaign).toArray();
  const all = known.map(({ first, last, hash }): RecordRange => ({ first, last, hash }));
  const pageEnds = await ofCampaign(pages, campaign).primaryKeys();
  const paged = pageEnds.at(-1)?.[1] ?? 0;
  for await (const page of pagesOf(campaign, (all.at(-1)?.last ?? 0) + 1))
    all.push({ first: page.from, last: page.to, hash: await hashOf(page.text) });
  const made = all.slice(known.length).filter(({ last }) => last <= paged);
  if (made.length > 0) await spans.bulkPut(made.map((span) => ({ ...span, campaign })));
  return all;
}
