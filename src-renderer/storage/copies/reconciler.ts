import type { CampaignEntry, Mirror, MirrorPosition, RecordRange, Tail } from '#shared/ipc/mirror';
import { linesIn, textOf } from '#shared/log/pages';
import type { LogRecord } from '#shared/log/records';
import { KeyedMutex } from '#shared/util/keyed-mutex';
import { refuse } from '#shared/util/refusal';
import { Backlog } from './backlog';

/** The first copy. Records pass as JSON lines, each with its newline. */
export interface Stored {
  /** Both are 0 where it has no record. */
  firstSeq(id: string): Promise<number>;
  lastSeq(id: string): Promise<number>;
  /** From the page that holds record `least`. */
  pages(id: string, least: number): AsyncIterable<{ from: number; to: number; text: string }>;
  spans(id: string): Promise<RecordRange[]>;
  forgetSpans(id: string): Promise<void>;
  /** For the few records that have just been played. */
  add(id: string, records: readonly LogRecord[]): Promise<void>;
  append(id: string, lines: string): Promise<void>;
  remove(id: string): Promise<void>;
  /** Gives false where it was on the shelf already. */
  shelve(entry: CampaignEntry): Promise<boolean>;
}

export type Finding =
  | { kind: 'recovered'; records: number }
  | { kind: 'filled'; records: number }
  | { kind: 'mended' }
  | { kind: 'cut-short'; from: number }
  | { kind: 'stranded' };

export interface Watcher {
  /** Nothing may be played in the campaign during `work`, and all that was played must be stored before it. */
  whileClosed(entry: CampaignEntry, work: () => Promise<void>): Promise<void>;
  progress(entry: CampaignEntry, done: number, total: number): void;
  found(entry: CampaignEntry, finding: Finding): void;
  /** A mirror was begun from nothing, so its shelf entry, the pictures and other mirrors may be gone as well. */
  begun(): void;
}

const START: MirrorPosition = { seq: 0, offset: 0 };
const CHANGING = 'Something else is changing its file.';
const OTHER_STEPS = 'The database holds other steps than were played. Export a copy, and start Retcon again.';

/**
 * Keeps each campaign's two copies level. It only ever adds to either, and what it replaces is first set aside. What is
 * played goes to each copy from memory, so that neither waits for the other or fails with it.
 */
export class Reconciler {
  /** Where each mirror ends that is known to hold the campaign's own records and no others. */
  readonly #ends = new Map<string, MirrorPosition>();
  /** The campaigns whose two tails need not be compared again. */
  readonly #compared = new Set<string>();
  readonly #backlog = new Backlog();
  readonly #storing = new KeyedMutex();
  readonly #levelling = new KeyedMutex();
  readonly #auditing = new KeyedMutex();

  constructor(
    private readonly stored: Stored,
    private readonly mirror: Mirror,
    private readonly watcher: Watcher,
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

  /** Has the next levelling of each campaign look at its tails again. */
  doubt(): void {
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

  /** Stores what was played. A database that has lost earlier records gets those first, while play goes on. */
  writeToDatabase(entry: CampaignEntry): Promise<void> {
    return this.#storing.take(entry.id, () => this.#store(entry));
  }

  /** Appends what was played. It needs the database only where the file lacks earlier records too. */
  writeToMirror(entry: CampaignEntry): Promise<void> {
    return this.#levelling.take(entry.id, async () => {
      if (!(await this.#appendPlayed(entry))) await this.#level(entry);
    });
  }

  /** Fills the shorter copy from the longer. */
  async level(entry: CampaignEntry): Promise<MirrorPosition> {
    // A long refill of the database is done out of turn, so that play still reaches the mirror meanwhile.
    await this.writeToDatabase(entry);
    return this.#levelling.take(entry.id, () => this.#level(entry));
  }

  /** Compares the copies in full, and mends or forks the mirror where they differ. Saving goes on meanwhile. */
  audit(entry: CampaignEntry): Promise<MirrorPosition> {
    return this.#auditing.take(entry.id, () => this.#audit(entry));
  }

  /** A crash at any point leaves the campaign as it was or as the backup has it. */
  restore(entry: CampaignEntry, at: number): Promise<void> {
    const replace = async (): Promise<void> => {
      await this.#level(entry);
      this.#ends.delete(entry.id);
      await this.mirror.restore(entry, at);
      await this.stored.remove(entry.id);
      await this.#fill(entry, 0, await this.#endOf(entry.id));
      await this.stored.shelve(entry);
    };
    return this.#auditing.take(entry.id, async () => {
      await this.#audit(entry);
      await this.watcher.whileClosed(entry, () => this.#levelling.take(entry.id, replace));
    });
  }

  async #audit(entry: CampaignEntry): Promise<MirrorPosition> {
    await this.level(entry);
    const spans = await this.stored.spans(entry.id);
    const end = await this.level(entry);
    if (await this.mirror.agrees(entry.id, end, spans)) return end;
    return this.#levelling.take(entry.id, async () => {
      this.#ends.delete(entry.id);
      await this.stored.forgetSpans(entry.id);
      await this.mirror.setAside(entry.id);
      return this.#level(entry);
    });
  }

  async #level(entry: CampaignEntry): Promise<MirrorPosition> {
    const { id } = entry;
    const wasCompared = this.#compared.delete(id);
    // A mirror that is ahead only by what was just played must not be taken for one that holds another story.
    await this.writeToDatabase(entry);
    const known = wasCompared ? this.#ends.get(id) : undefined;
    const end = (known && (await this.#bringUp(entry, known))) ?? (await this.#reconcile(entry));
    this.#compared.add(id);
    this.#setEnd(id, end);
    return end;
  }

  #setEnd(id: string, end: MirrorPosition): void {
    this.#ends.set(id, end);
    this.#backlog.confirm('mirror', id, end.seq);
  }

  /** Gives false where the file does not end just before the played records. */
  async #appendPlayed(entry: CampaignEntry): Promise<boolean> {
    const records = this.unmirrored(entry.id);
    if (!records[0]) return true;
    const known = this.#ends.get(entry.id) ?? START;
    if (records[0].seq !== known.seq + 1) return false;
    const end = await this.mirror.append(entry, known, textOf(records));
    if (!end) return false;
    this.#setEnd(entry.id, end);
    if (known.offset === 0) this.watcher.begun();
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

  /** Gives the database back what it has lost since the mirror was last compared with it, and gives its last record. */
  async #refill(entry: CampaignEntry, last: number, end: MirrorPosition): Promise<number> {
    const { id } = entry;
    if (end.seq <= last || !(await this.mirror.agrees(id, end, await this.stored.spans(id)))) return last;
    await this.#fill(entry, last, end);
    await this.#shelve(entry, end, end.seq - last);
    return end.seq;
  }

  async #shelve(entry: CampaignEntry, end: MirrorPosition, filled: number): Promise<void> {
    if (end.seq > 0 && (await this.stored.shelve(entry)))
      this.watcher.found(entry, { kind: 'recovered', records: end.seq });
    else if (filled > 0) this.watcher.found(entry, { kind: 'filled', records: filled });
  }

  async #storedLine(id: string, seq: number): Promise<string | undefined> {
    for await (const { from, text } of this.stored.pages(id, seq)) return linesIn(text)[seq - from];
    return undefined;
  }

  async #reconcile(entry: CampaignEntry): Promise<MirrorPosition> {
    const { id } = entry;
    if ((await this.stored.firstSeq(id)) > 1) {
      await this.watcher.whileClosed(entry, async () => {
        await this.#clearStranded(entry);
        await this.#reconcile(entry);
      });
    }

    const tail = await this.mirror.tail(id);
    let last = await this.stored.lastSeq(id);
    const fits = tail.kind === 'sound' && (await this.#fits(id, tail, last));
    if (!fits) {
      this.#ends.delete(id);
      await this.mirror.setAside(id);
    }
    let end = fits ? tail.end : START;
    if (end.seq <= last) {
      end = (await this.#bringUp(entry, end)) ?? refuse(CHANGING);
      last = end.seq;
    }
    if (await this.mirror.isUnsalvaged(id)) end = await this.#salvage(entry);

    const missing = end.seq - last;
    if (missing > 0) await this.watcher.whileClosed(entry, () => this.#fill(entry, last, end));
    await this.#shelve(entry, end, missing);
    return end;
  }

  /** Nothing is taken into the database from a mirror that has not been checked in full. */
  async #fits(id: string, { end, record }: Tail & { kind: 'sound' }, last: number): Promise<boolean> {
    if (end.seq === 0) return true;
    if (end.seq > last) return this.mirror.agrees(id, end, await this.stored.spans(id));
    return (await this.#storedLine(id, end.seq)) === record;
  }

  /** Gives null where the file does not end at `end`. */
  async #bringUp(entry: CampaignEntry, start: MirrorPosition): Promise<MirrorPosition | null> {
    let end = start;
    const last = await this.stored.lastSeq(entry.id);
    for await (const { from, text } of this.stored.pages(entry.id, start.seq + 1)) {
      if (from > end.seq + 1) return null;
      const lines = from > end.seq ? text : [...linesIn(text).slice(end.seq + 1 - from), ''].join('\n');
      const next = await this.mirror.append(entry, end, lines);
      if (!next) return null;
      end = next;
      this.watcher.progress(entry, end.seq - start.seq, last - start.seq);
    }
    if (start.offset === 0 && end.offset > 0) this.watcher.begun();
    return end;
  }

  async #fill(entry: CampaignEntry, last: number, end: MirrorPosition): Promise<void> {
    // Play since the comparison has parted the copies, which the next attempt finds.
    if ((await this.stored.lastSeq(entry.id)) !== last) refuse(CHANGING);
    for (let from = START; from.seq < end.seq;) {
      const page = await this.mirror.read(entry.id, Math.max(last, from.seq), from, end);
      await this.stored.append(entry.id, page.lines || refuse(CHANGING));
      from = page.end;
      this.watcher.progress(entry, from.seq - last, end.seq - last);
    }
  }

  async #salvage(entry: CampaignEntry): Promise<MirrorPosition> {
    const { fork, lostFrom } = await this.mirror.salvage(entry);
    if (lostFrom !== null) this.watcher.found(fork ?? entry, { kind: 'cut-short', from: lostFrom });
    else if (!fork) this.watcher.found(entry, { kind: 'mended' });
    if (fork) await this.level(fork);
    return this.#endOf(entry.id);
  }

  /** A database that is wiped during play holds only what was played after that. */
  async #clearStranded(entry: CampaignEntry): Promise<void> {
    const tail = await this.mirror.tail(entry.id);
    const [first, last] = [await this.stored.firstSeq(entry.id), await this.stored.lastSeq(entry.id)];
    const joins = tail.kind === 'sound' && (tail.end.seq < first || (await this.#fits(entry.id, tail, last)));
    const end = joins && (await this.#bringUp(entry, tail.end));
    if (!end || !(await this.mirror.agrees(entry.id, end, await this.stored.spans(entry.id)))) {
      for await (const { text } of this.stored.pages(entry.id, 1))
        await this.mirror.keepAside(entry.id, text);
      this.watcher.found(entry, { kind: 'stranded' });
    }
    await this.stored.remove(entry.id);
  }

  async #endOf(id: string): Promise<MirrorPosition> {
    const tail = await this.mirror.tail(id);
    return tail.kind === 'sound' ? tail.end : refuse(CHANGING);
  }
}
