import { FORMAT, type LogRecord } from './records';

export type Upgrade = (record: LogRecord) => LogRecord;

export interface Readable {
  records: LogRecord[];
  /** Why nothing may be appended, where a newer Retcon has written to this log. */
  readOnly: string | null;
}

/**
 * Brings records up to today's format, as far as the first one that is newer than this version knows. `upgrades` has one
 * entry for each older format, and can be left out for records that are known to be new.
 */
export function upgradeRecords(
  stored: readonly LogRecord[],
  upgrades: readonly Upgrade[] | undefined,
): Readable {
  const newest = upgrades ? upgrades.length + 1 : FORMAT;
  const records: LogRecord[] = [];
  for (const record of stored) {
    if (record.format > newest) {
      const readOnly =
        `A newer Retcon has played this campaign (format ${record.format}; this one reads up to ${newest}). ` +
        'It is shown as it stood before that, and cannot be changed until you update Retcon.';
      return { records, readOnly };
    }
    if (!upgrades && record.format < newest) throw new Error('An older record is read without its upgrades.');
    records.push(
      (upgrades ?? [])
        .slice(record.format - 1)
        .reduce((older, next) => ({ ...next(older), format: older.format + 1 }), record),
    );
  }
  return { records, readOnly: null };
}
