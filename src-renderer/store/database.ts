import { Dexie, type Table } from 'dexie';
import type { CampaignCheckpoint } from '../../src-shared/history/checkpoints';
import type { EncodedPage, Page } from '../../src-shared/log/pages';
import type { LogRecord } from '../../src-shared/log/records';
import type { CampaignEntry, Span } from '../../src-shared/mirror';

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
  checkpoints: OfCampaign<CampaignCheckpoint>;
  /** The hash of each page, so that it can be compared with the mirror without being read. */
  spans: OfCampaign<Span>;
  pictures: Table<{ hash: string; url: string }, string>;
  /** The campaign whose import has begun and not finished, and the pictures that wait for it to. */
  imports: Table<{ id: string }, string>;
  importedPictures: Table<{ hash: string; url: string }, string>;
};

database.version(1).stores({ campaigns: 'id', records: '[campaign+seq]', pictures: 'hash' });
database
  .version(2)
  .stores({ pages: '[campaign+to]', asides: '[campaign+to]', checkpoints: '[campaign+stretch]' });
database.version(3).stores({ spans: '[campaign+last]' });
database.version(4).stores({ imports: 'id', importedPictures: 'hash' });

/** Why storage failed, in the DM's words. */
export function storageCause(error: unknown): string {
  const { name, inner, failures } = error as { name?: string; inner?: Error; failures?: Error[] };
  const isFull = [name, inner?.name, failures?.[0]?.name].includes('QuotaExceededError');
  return isFull ? 'The disk is full.' : 'Retcon’s storage is not answering.';
}
