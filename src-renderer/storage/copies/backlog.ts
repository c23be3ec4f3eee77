import type { LogRecord } from '#shared/log/records';

type Copy = 'database' | 'mirror';

/**
 * The records that were played and that one copy or the other still lacks. A record stays until both have it, because
 * Chromium may wipe the database after a full disk, and so take back what it had stored.
 */
export class Backlog {
  readonly #campaigns = new Map<string, { records: LogRecord[]; confirmed: Record<Copy, number> }>();

  add(id: string, record: LogRecord): void {
    const own = this.#campaigns.get(id) ?? { records: [], confirmed: { database: 0, mirror: 0 } };
    own.records.push(record);
    this.#campaigns.set(id, own);
  }

  recordsOf(id: string): LogRecord[] {
    return [...(this.#campaigns.get(id)?.records ?? [])];
  }

  missingFrom(copy: Copy, id: string): LogRecord[] {
    const own = this.#campaigns.get(id);
    return own ? own.records.filter(({ seq }) => seq > own.confirmed[copy]) : [];
  }

  /** Notes that a copy has every record up to `seq` on the disk. */
  confirm(copy: Copy, id: string, seq: number): void {
    const own = this.#campaigns.get(id);
    if (!own) return;
    own.confirmed[copy] = seq;
    const inBoth = Math.min(own.confirmed.database, own.confirmed.mirror);
    own.records = own.records.filter((record) => record.seq > inBoth);
    if (own.records.length === 0) this.#campaigns.delete(id);
  }
}
