import { Dexie, type Table } from 'dexie';
import type { CampaignCheckpoint } from '../../src-shared/history/checkpoints';
import type { Page } from '../../src-shared/log/pages';
import type { LogRecord } from '../../src-shared/log/records';

/** What the shelf shows of a campaign. All that happened in it is in its records. */
export interface CampaignEntry {
  id: string;
  name: string;
  system: string;
  openedAt: number;
  archived: boolean;
}

type OfCampaign<Row> = Table<Row & { campaign: string }, [string, number]>;

export const database = new Dexie('retcon', {
  // Chromium's default reports a write as done before it has reached the disk.
  chromeTransactionDurability: 'strict',
}) as Dexie & {
  campaigns: Table<CampaignEntry, string>;
  /** The records that are newer than a campaign's last page. */
  records: Table<LogRecord, [string, number]>;
  pages: OfCampaign<Omit<Page, 'aside'>>;
  asides: OfCampaign<Pick<Page, 'to' | 'text'>>;
  checkpoints: OfCampaign<CampaignCheckpoint>;
  pictures: Table<{ hash: string; url: string }, string>;
};

database.version(1).stores({ campaigns: 'id', records: '[campaign+seq]', pictures: 'hash' });
database
  .version(2)
  .stores({ pages: '[campaign+to]', asides: '[campaign+to]', checkpoints: '[campaign+stretch]' });

/** Why storage failed, in the DM's words. */
export function storageCause(error: unknown): string {
  const { name, inner, failures } = error as { name?: string; inner?: Error; failures?: Error[] };
  const isFull = [name, inner?.name, failures?.[0]?.name].includes('QuotaExceededError');
  return isFull ? 'The disk is full.' : 'Retcon’s storage is not answering.';
}
