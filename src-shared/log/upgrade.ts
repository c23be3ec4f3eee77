import { fromFormat1 } from './format-1';
import type { LogRecord } from './records';

export type Upgrade = (record: LogRecord) => LogRecord;

/** Entry n turns a record of format n + 1 into one of format n + 2. Stored records are never rewritten. */
export const UPGRADES: readonly Upgrade[] = [fromFormat1];

export interface Readable {
  records: LogRecord[];
  /** Why nothing may be appended, where a newer Retcon has written to this log. */
  readOnly: string | null;
}

/** Brings records up to today's format, as far as the first one that is newer than this version knows. */
export function upgradeRecords(
  stored: readonly LogRecord[],
  upgrades: readonly Upgrade[] = UPGRADES,
): Readable {
  const newest = upgrades.length + 1;
  const records: LogRecord[] = [];
  for (const record of stored) {
    if (record.format > newest) {
      const readOnly =
        `A newer Retcon has played this campaign (format ${record.format}; this one reads up to ${newest}). ` +
        'It is shown as it stood before that, and cannot be changed until you update Retcon.';
      return { records, readOnly };
    }
    records.push(
      upgrades
        .slice(record.format - 1)
        .reduce((older, next) => ({ ...next(older), format: older.format + 1 }), record),
    );
  }
  return { records, readOnly: null };
}
