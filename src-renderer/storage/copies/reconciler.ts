import type { CampaignEntry, Mirror, MirrorPosition, RecordRange, Tail } from '#shared/ipc/mirror';
import { linesIn, textOf } from '#shared/log/pages';
import type { LogRecord } from '#shared/log/records';
import { KeyedMutex } from '#shared/util/keyed-mutex';
import { refuse } from '#shared/util/refusal';
import { Backlog } from './backlog';

/** The database, as the reconciler uses it. Records pass as JSON lines, each with its newline. */
export interface DatabaseCopy {
  /** `firstSeq` and `lastSeq` are 0 for a campaign with no records. */
  firstSeq(id: string): Promise<number>;
  lastSeq(id: string): Promise<number>;
  /** Yields the pages, starting with the one that holds record `least`. */
  pages(id: string, least: number): AsyncIterable<{ from: number; to: number; text: string }>;
  spans(id: string): Promise<RecordRange[]>;
  forgetSpans(id: string): Promise<void>;
  /** Stores the few records that have just been played. */
  add(id: string, records: readonly LogRecord[]): Promise<void>;
  append(id: string, lines: string): Promise<void>;
  remove(id: string): Promise<void>;
  /** Adds the campaign to the shelf. Returns false if it was there already. */
  shelve(entry: CampaignEntry): Promise<boolean>;
}

export type Finding =
  | { kind: 'recovered'; records: number }
  | { kind: 'filled'; records: number }
  | { kind: 'mended' }
  | { kind: 'cut-short'; from: number }
  | { kind: 'stranded' };

export interface SyncListener {
  /** Nothing may be played in the campaign during `work`, and all that was played must be stored before it. */
  whileClosed(entry: CampaignEntry, work: () => Promise<void>): Promise<void>;
  progress(entry: CampaignEntry, done: number, total: number): void;
  found(entry: CampaignEntry, finding: Finding): void;
  /** Called when a mirror file is started afresh, since its shelf entry, the pictures and other mirrors may be gone too. */
  mirrorStarted(): void;
}

const START: MirrorPosition = { seq: 0, offset: 0 };
const CHANGING = 'Something else is changing its file.';
const OTHER_STEPS = 'The database holds other steps than were played. Export a copy, and start Retcon again.';

/**
 * Keeps each campaign's database copy and mirror in sync. It only appends, and sets aside anything that it has to
 * replace. New records go to each copy from memory, so that neither copy waits for the other or fails with it.
 */
export class Reconciler {
  /** The end of each mirror that is known to hold the campaign's own records and no others. */
  readonly #ends = new Map<string, MirrorPosition>();
  /** The campaigns whose two tails need not be compared again. */
  readonly #compared = new Set<string>();
  readonly #backlog = new Backlog();
  readonly #storing = new KeyedMutex();
  readonly #syncing = new KeyedMutex();
  readonly #auditing = new KeyedMutex();

  constructor(
    private readonly stored: DatabaseCopy,
    private readonly mirror: Mirror,
    private readonly listener: SyncListener,
  ) {}

  /** Whether the mirror may have records that the database lacks. It reads only the two tails. */
  async mayBeAhead(id: string): Promise<boolean> {
    const [tail, isUnsalvaged, first, last] = await Promise.all([
      this.mirror.tail(id),
      this.mirror.isUnsalvaged(id),
      this.stored.firstSeq(id),
      this.stored.lastSeq(id),
    ]);
    return isUnsalvaged || first > 1 || tail.kind === 'damaged' || tail.end.seq > last;
  }

  /** Makes the next sync of each campaign compare the two tails again. */
  forgetComparisons(): void {
    this.#compared.clear();
  }

  /** Holds a new record in memory until `writeToDatabase` and `writeToMirror` have both succeeded. */
  played(id: string, record: LogRecord): void {
    this.#backlog.add(id, record);
  }

  /** The played records that are not in the mirror yet. */
  unmirrored(id: string): LogRecord[] {
    return this.#backlog.missingFrom('mirror', id);
  }

  /** Stores the new records. If the database has lost earlier ones, it is refilled first, while play goes on. */
  writeToDatabase(entry: CampaignEntry): Promise<void> {
    return this.#storing.take(entry.id, () => this.#store(entry));
  }

  /** Appends the new records. The database is needed only if the file lacks earlier records too. */
  writeToMirror(entry: CampaignEntry): Promise<void> {
    return this.#syncing.take(entry.id, async () => {
      if (!(await this.#appendPlayed(entry))) await this.#sync(entry);
    });
  }

  /** Fills the shorter copy from the longer. */
  async sync(entry: CampaignEntry): Promise<MirrorPosition> {
    // The database is refilled outside the sync lock, so that new records still reach the mirror meanwhile.
    await this.writeToDatabase(entry);
    return this.#syncing.take(entry.id, () => this.#sync(entry));
  }

  /** Compares the copies in full, and mends or forks the mirror where they differ. Saving goes on meanwhile. */
  audit(entry: CampaignEntry): Promise<MirrorPosition> {
    return this.#auditing.take(entry.id, () => this.#audit(entry));
  }

  /** Restores a backup. A crash at any point leaves the campaign either as it was or as the backup has it. */
  restore(entry: CampaignEntry, at: number): Promise<void> {
    const replace = async (): Promise<void> => {
      await this.#sync(entry);
      this.#ends.delete(entry.id);
      await this.mirror.restore(entry, at);
      await this.stored.remove(entry.id);
      await this.#fillDatabase(entry, 0, await this.#endOf(entry.id));
      await this.stored.shelve(entry);
    };
    return this.#auditing.take(entry.id, async () => {
      await this.#audit(entry);
      await this.listener.whileClosed(entry, () => this.#syncing.take(entry.id, replace));
    });
  }

  async #audit(entry: CampaignEntry): Promise<MirrorPosition> {
    await this.sync(entry);
    const spans = await this.stored.spans(entry.id);
    const end = await this.sync(entry);
    if (await this.mirror.agrees(entry.id, end, spans)) return end;
    return this.#syncing.take(entry.id, async () => {
      this.#ends.delete(entry.id);
      await this.stored.forgetSpans(entry.id);
      await this.mirror.setAside(entry.id);
      return this.#sync(entry);
    });
  }

  async #sync(entry: CampaignEntry): Promise<MirrorPosition> {
    const { id } = entry;
    const wasCompared = this.#compared.delete(id);
    // Store new records first, so that a mirror which is ahead only by those is not mistaken for one that has diverged.
    await this.writeToDatabase(entry);
    const known = wasCompared ? this.#ends.get(id) : undefined;
    const end = (known && (await this.#extendMirror(entry, known))) ?? (await this.#reconcile(entry));
    this.#compared.add(id);
    this.#setEnd(id, end);
    return end;
  }

  #setEnd(id: string, end: MirrorPosition): void {
    this.#ends.set(id, end);
    this.#backlog.confirm('mirror', id, end.seq);
  }

  /** Returns false if the file does not end just before the new records. */
  async #appendPlayed(entry: CampaignEntry): Promise<boolean> {
    const records = this.unmirrored(entry.id);
    if (!records[0]) return true;
    const known = this.#ends.get(entry.id) ?? START;
    if (records[0].seq !== known.seq + 1) return false;
    const end = await this.mirror.append(entry, known, textOf(records));
    if (!end) return false;
    this.#setEnd(entry.id, end);
    if (known.offset === 0) this.listener.mirrorStarted();
    return true;
  }

  async #store(entry: CampaignEntry): Promise<void> {
    const { id } = entry;
    const played = this.#backlog.recordsOf(id);
    const unconfirmed = this.#backlog.missingFrom('database', id);
    const end = this.#ends.get(id) ?? START;
    const storedBefore = played[0] ? played[0].seq - 1 : end.seq;
    let last = await this.stored.lastSeq(id);
    if (last < storedBefore) last = await this.#refill(entry, last, end);

    // A write that was reported as failed may have reached the disk all the same.
    const repeated = unconfirmed.findLast(({ seq }) => seq <= last);
    const added = played.filter(({ seq }) => seq > last);
    if (repeated && (await this.#storedLine(id, repeated.seq)) !== JSON.stringify(repeated))
      refuse(OTHER_STEPS);
    // An emptied database that could not be refilled still takes new records, which `#clearStranded` then finds.
    if (added[0] && last > 0 && added[0].seq !== last + 1) refuse(OTHER_STEPS);
    if (added.length > 0) await this.stored.add(id, added);
    const newest = played.at(-1);
    if (newest) this.#backlog.confirm('database', id, newest.seq);
  }

  /** Restores what the database has lost since it was last compared with the mirror. Returns its last record's number. */
  async #refill(entry: CampaignEntry, last: number, end: MirrorPosition): Promise<number> {
    const { id } = entry;
    if (end.seq <= last || !(await this.mirror.agrees(id, end, await this.stored.spans(id)))) return last;
    await this.#fillDatabase(entry, last, end);
    await this.#shelve(entry, end, end.seq - last);
    return end.seq;
  }

  async #shelve(entry: CampaignEntry, end: MirrorPosition, filled: number): Promise<void> {
    if (end.seq > 0 && (await this.stored.shelve(entry)))
      this.listener.found(entry, { kind: 'recovered', records: end.seq });
    else if (filled > 0) this.listener.found(entry, { kind: 'filled', records: filled });
  }

  async #storedLine(id: string, seq: number): Promise<string | undefined> {
    for await (const { from, text } of this.stored.pages(id, seq)) return linesIn(text)[seq - from];
    return undefined;
  }

  async #reconcile(entry: CampaignEntry): Promise<MirrorPosition> {
    const { id } = entry;
    if ((await this.stored.firstSeq(id)) > 1) {
      await this.listener.whileClosed(entry, async () => {
        await this.#clearStranded(entry);
        await this.#reconcile(entry);
      });
    }

    const tail = await this.mirror.tail(id);
    let last = await this.stored.lastSeq(id);
    const matches = tail.kind === 'sound' && (await this.#matches(id, tail, last));
    if (!matches) {
      this.#ends.delete(id);
      await this.mirror.setAside(id);
    }
    let end = matches ? tail.end : START;
    if (end.seq <= last) {
      end = (await this.#extendMirror(entry, end)) ?? refuse(CHANGING);
      last = end.seq;
    }
    if (await this.mirror.isUnsalvaged(id)) end = await this.#salvage(entry);

    const missing = end.seq - last;
    if (missing > 0) await this.listener.whileClosed(entry, () => this.#fillDatabase(entry, last, end));
    await this.#shelve(entry, end, missing);
    return end;
  }

  /** Whether the mirror matches the database. A longer mirror is checked in full, since records will be copied from it. */
  async #matches(id: string, { end, record }: Tail & { kind: 'sound' }, last: number): Promise<boolean> {
    if (end.seq === 0) return true;
    if (end.seq > last) return this.mirror.agrees(id, end, await this.stored.spans(id));
    return (await this.#storedLine(id, end.seq)) === record;
  }

  /** Appends the database's later records to the mirror. Returns null if the file does not end at `start`. */
  async #extendMirror(entry: CampaignEntry, start: MirrorPosition): Promise<MirrorPosition | null> {
    let end = start;
    const last = await this.stored.lastSeq(entry.id);
    for await (const { from, text } of this.stored.pages(entry.id, start.seq + 1)) {
      if (from > end.seq + 1) return null;
      const lines = from > end.seq ? text : [...linesIn(text).slice(end.seq + 1 - from), ''].join('\n');
      const next = await this.mirror.append(entry, end, lines);
      if (!next) return null;
      end = next;
      this.listener.progress(entry, end.seq - start.seq, last - start.seq);
    }
    if (start.offset === 0 && end.offset > 0) this.listener.mirrorStarted();
    return end;
  }

  async #fillDatabase(entry: CampaignEntry, last: number, end: MirrorPosition): Promise<void> {
    // If anything was played since the comparison, the copies have diverged. The next attempt will find that.
    if ((await this.stored.lastSeq(entry.id)) !== last) refuse(CHANGING);
    for (let from = START; from.seq < end.seq;) {
      const page = await this.mirror.read(entry.id, Math.max(last, from.seq), from, end);
      await this.stored.append(entry.id, page.lines || refuse(CHANGING));
      from = page.end;
      this.listener.progress(entry, from.seq - last, end.seq - last);
    }
  }

  async #salvage(entry: CampaignEntry): Promise<MirrorPosition> {
    const { fork, lostFrom } = await this.mirror.salvage(entry);
    if (lostFrom !== null) this.listener.found(fork ?? entry, { kind: 'cut-short', from: lostFrom });
    else if (!fork) this.listener.found(entry, { kind: 'mended' });
    if (fork) await this.sync(fork);
    return this.#endOf(entry.id);
  }

  /**
   * A database that was wiped during play holds only later records. This moves them to the mirror, or sets them aside
   * if they do not follow on from it, and then empties the database so that it can be refilled.
   */
  async #clearStranded(entry: CampaignEntry): Promise<void> {
    const tail = await this.mirror.tail(entry.id);
    const first = await this.stored.firstSeq(entry.id);
    const last = await this.stored.lastSeq(entry.id);
    const joins =
      tail.kind === 'sound' && (tail.end.seq < first || (await this.#matches(entry.id, tail, last)));
    const end = joins && (await this.#extendMirror(entry, tail.end));
    if (!end || !(await this.mirror.agrees(entry.id, end, await this.stored.spans(entry.id)))) {
      for await (const { text } of this.stored.pages(entry.id, 1))
        await this.mirror.keepAside(entry.id, text);
      this.listener.found(entry, { kind: 'stranded' });
    }
    await this.stored.remove(entry.id);
  }

  async #endOf(id: string): Promise<MirrorPosition> {
    const tail = await this.mirror.tail(id);
    return tail.kind === 'sound' ? tail.end : refuse(CHANGING);
  }
}
