import { pick } from 'es-toolkit';
import type { LogRecord } from '../../log/records';
import type { Description, LaneReplay, Loss, LossSource } from './loss';

/** When and how something was deleted. */
interface DeletedBy {
  seq: number;
  at: number;
  /** The edit's title, such as "Delete Goblin", or "Undo: Add Goblin". */
  how: string;
}

/** An entry of the Deleted list. */
export interface Deleted extends Description, DeletedBy {
  /** Stays the same for as long as the entry is listed. */
  key: string;
  /** The name of the thing that it was part of. */
  from?: string;
  /** The id of the thing itself, or of the thing that it was part of. */
  id: string;
  /** The screen that will show the thing once it is back, and its id there. */
  screen: string;
  address: string;
  /** The ids of the things in other lanes that it uses. */
  needs: string[];
  lane: LossSource<unknown>['lane'];
  restore(title: string): void;
}

/** The deletions of one thing: of its parts, and perhaps of the whole. */
interface Deletions<Thing> {
  whole?: DeletedBy & { thing: Thing };
  parts: (DeletedBy & { loss: Loss<Thing>; nth: number })[];
}

/** A thing before the records that have touched it, and the last of those records. */
interface Touched<Thing> {
  before: Thing | undefined;
  cause: DeletedBy;
  edit: unknown;
}

/**
 * Finds what has been deleted in one lane, by comparing each thing before and after each edit. A run of undos and redos
 * counts as one edit, so a note that is undone word by word until it is gone is listed with all its words.
 */
export class Tracker<Thing> {
  readonly #replay: LaneReplay<Thing>;
  readonly #deletions = new Map<string, Deletions<Thing>>();
  /** By id, what the run of undos and redos at the end of the lane has touched. */
  readonly #touched = new Map<string, Touched<Thing>>();
  #lastSeq = 0;

  constructor(private readonly source: LossSource<Thing>) {
    this.#replay = source.replay();
  }

  /** `records` are those of the whole journal. Only the ones that are new since the last call are read. */
  list(records: readonly LogRecord[]): Deleted[] {
    const unread = records.slice(records.findLastIndex(({ seq }) => seq <= this.#lastSeq) + 1);
    for (const record of unread) if (record.lane === this.source.lane.name) this.#read(record);
    this.#lastSeq = unread.at(-1)?.seq ?? this.#lastSeq;
    const all = new Map(this.#deletions);
    for (const [id, touched] of this.#touched) all.set(id, this.#deletionsAfter(id, touched));
    return [...all].flatMap(([id, deletions]) => this.#entries(id, deletions));
  }

  #read(record: LogRecord): void {
    const replay = this.#replay;
    const isCommit = record.kind === 'commit';
    if (isCommit) for (const [id, touched] of this.#touched) this.#settle(id, touched);
    const { undoable, redoable } = replay.lane;
    const edits = isCommit ? record.steps : ((record.kind === 'undo' ? undoable : redoable)?.added ?? []);
    for (const edit of edits) {
      const { title } = edit as { title: string };
      const how = record.kind === 'undo' ? `Undo: ${title}` : title;
      const cause = { seq: record.seq, at: record.at, how };
      for (const id of replay.idsIn(edit)) {
        const { before } = this.#touched.get(id) ?? { before: replay.get(id) };
        this.#touched.set(id, { before, cause, edit: isCommit ? edit : undefined });
      }
    }
    replay.lane.apply(record);
    // A run also ends where it brings a part back, since the undos after that may take from the part.
    for (const [id, touched] of this.#touched)
      if (isCommit || this.#hasPartBack(id)) this.#settle(id, touched);
  }

  #hasPartBack(id: string): boolean {
    const thing = this.#replay.get(id);
    return (
      thing !== undefined && (this.#deletions.get(id)?.parts.some(({ loss }) => loss.isBack(thing)) ?? false)
    );
  }

  #settle(id: string, touched: Touched<Thing>): void {
    const deletions = this.#deletionsAfter(id, touched);
    if (deletions.whole || deletions.parts.length > 0) this.#deletions.set(id, deletions);
    else this.#deletions.delete(id);
    this.#touched.delete(id);
  }

  #deletionsAfter(id: string, { before, cause, edit }: Touched<Thing>): Deletions<Thing> {
    const { whole, parts } = this.#deletions.get(id) ?? { parts: [] };
    const after = this.#replay.get(id);
    if (!after) return { whole: before ? { ...cause, thing: before } : whole, parts };
    // An id can come back with other contents, as when an attached note is emptied and then written anew.
    const earlier = before ?? whole?.thing;
    const losses = earlier && earlier !== after ? this.source.lossesBetween(earlier, after, edit) : [];
    const { seq, at, how } = before || !whole ? cause : whole;
    const all = [...parts, ...losses.map((loss, nth) => ({ seq, at, how, loss, nth }))];
    return { parts: all.filter(({ loss }) => !loss.isBack(after)) };
  }

  /** The parts of a deleted thing are listed again once it is back. */
  #entries(id: string, { whole, parts }: Deletions<Thing>): Deleted[] {
    const { source } = this;
    const { lane, screen } = source;
    const shared = { id, lane, screen, address: id, needs: [] };
    if (whole) {
      const { thing, ...cause } = whole;
      const restore = (title: string): void => source.restore(title, thing);
      const needs = source.needs?.(thing) ?? [];
      return [{ ...shared, ...cause, ...source.describe(thing), key: `${lane.name} ${id}`, needs, restore }];
    }
    const thing = this.#replay.get(id);
    if (!thing || parts.length === 0) return [];
    const from = source.describe(thing).name;
    return parts
      .filter(({ loss }) => loss.hasPlace?.(thing) ?? true)
      .map(({ loss, nth, ...cause }) => ({
        ...shared,
        ...cause,
        ...pick(loss, ['kind', 'name', 'text', 'map']),
        key: `${lane.name} ${id} ${cause.seq} ${nth}`,
        from,
        address: loss.address ?? id,
        restore: (title) => loss.restore(title, thing),
      }));
  }
}
