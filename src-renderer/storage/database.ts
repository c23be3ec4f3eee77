// The storage folder saves and loads campaigns. IndexedDB holds the first copy, `copies/` keeps it in sync with a
// second copy in files (the mirror), and `transfer/` imports and exports.

import { Dexie, type Table } from 'dexie';
import type { CampaignCheckpoint } from '#shared/history/checkpoints';
import type { CampaignEntry, RecordRange } from '#shared/ipc/mirror';
import type { EncodedPage, Page } from '#shared/log/pages';
import type { LogRecord } from '#shared/log/records';
import { Refusal } from '#shared/util/refusal';

export type { CampaignEntry };

type OfCampaign<Row> = Table<Row & { campaign: string }, [string, number]>;

export const database = new Dexie('retcon', {
  // Chromium's default reports a write as done before it has reached the disk.
  chromeTransactionDurability: 'strict',
}) as Dexie & {
  campaigns: Table<CampaignEntry, string>;
  /** The records that are newer than a campaign's last page. */
  records: Table<LogRecord, [string, number]>;
  pages: OfCampaign<Omit<EncodedPage, 'aside'>>;
  asides: OfCampaign<Pick<Page, 'to' | 'text'>>;
  checkpoints: OfCampaign<CampaignCheckpoint & { version: string }>;
  /** The hash of each page, so that it can be compared with the mirror without being read. */
  spans: OfCampaign<RecordRange>;
  pictures: Table<{ hash: string; url: string }, string>;
  /** The campaign whose import is unfinished, and the pictures that are held back until it finishes. */
  imports: Table<{ id: string }, string>;
  importedPictures: Table<{ hash: string; url: string }, string>;
};

database.version(4).stores({
  campaigns: 'id',
  records: '[campaign+seq]',
  pages: '[campaign+to]',
  asides: '[campaign+to]',
  checkpoints: '[campaign+stretch]',
  spans: '[campaign+last]',
  pictures: 'hash',
  imports: 'id',
  importedPictures: 'hash',
});

/** After one failure to open, as on a full disk, Dexie refuses every request. This makes the next request reopen it. */
export function reopenIfFailed(): void {
  if (database.hasFailed()) database.close({ disableAutoOpen: false });
}

/** Explains a storage failure to the DM. Chromium mostly says only "internal error", so a test write is made to the disk. */
export async function storageCause(error: unknown): Promise<string> {
  const { name, inner, failures } = error as { name?: string; inner?: Error; failures?: Error[] };
  if ([name, inner?.name, failures?.[0]?.name].includes('QuotaExceededError')) return 'The disk is full.';
  const answer = await window.retcon.askMirror('checkWritable', []);
  return 'problem' in answer ? answer.problem : 'Retcon’s storage is not answering.';
}

/** Explains any failure to the DM. A refusal already carries its explanation. */
export const causeOf = async (error: unknown): Promise<string> =>
  error instanceof Refusal ? error.message : storageCause(error);
