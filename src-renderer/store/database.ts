import { Dexie, type Table } from 'dexie';
import type { LogRecord } from '../../src-shared/log/records';

/** What the shelf shows of a campaign. All that happened in it is in its records. */
export interface CampaignEntry {
  id: string;
  name: string;
  system: string;
  openedAt: number;
  archived: boolean;
}

export const database = new Dexie('retcon', {
  // Chromium's default reports a write as done before it has reached the disk.
  chromeTransactionDurability: 'strict',
}) as Dexie & {
  campaigns: Table<CampaignEntry, string>;
  records: Table<LogRecord, [string, number]>;
  pictures: Table<{ hash: string; url: string }, string>;
};

database.version(1).stores({ campaigns: 'id', records: '[campaign+seq]', pictures: 'hash' });

export const loadRecords = (campaign: string): Promise<LogRecord[]> =>
  database.records.where('[campaign+seq]').between([campaign, 0], [campaign, Infinity]).toArray();

/** All or nothing. It adds and never puts, so no stored record can be overwritten. */
export async function appendRecords(records: readonly LogRecord[]): Promise<void> {
  await database.transaction('rw', database.records, () => database.records.bulkAdd(records));
}

export async function addCampaign(entry: CampaignEntry, records: readonly LogRecord[]): Promise<void> {
  await database.transaction('rw', database.campaigns, database.records, async () => {
    await database.campaigns.add(entry);
    await database.records.bulkAdd(records);
  });
}

/** Why storage failed, in the DM's words. */
export function storageCause(error: unknown): string {
  const { name, inner, failures } = error as { name?: string; inner?: Error; failures?: Error[] };
  const isFull = [name, inner?.name, failures?.[0]?.name].includes('QuotaExceededError');
  return isFull ? 'The disk is full.' : 'Retcon’s storage is not answering.';
}
