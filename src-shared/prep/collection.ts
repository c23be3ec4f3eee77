import { dequal } from 'dequal';
import { z } from 'zod';
import { EditLane } from '../log/edit-lane';
import type { Journal } from '../log/journal';
import { EntryIndex, type CollectionEdit } from './entry-index';
import { entryPatchSchema, patchBetween, type EntryPatch } from './patch';

export const collectionEditSchema = <Entry>(entry: z.ZodType<Entry>): z.ZodType<CollectionEdit<Entry>> =>
  z.object({
    title: z.string(),
    put: z.array(entry),
    remove: z.array(z.string()),
    change: z.array(entryPatchSchema).optional(),
  });

/**
 * Entries by id, in a lane of their own. An entry that is put under the id of a ready-made one takes its place. The
 * index is kept beside the lane, since a fold would copy thousands of entries for every edit.
 */
export class Collection<Entry extends { id: string }> extends EditLane<null, CollectionEdit<Entry>> {
  #index: EntryIndex<Entry>;
  #ready: ReadonlySet<Entry>;

  constructor(
    journal: Journal,
    name: string,
    public ready: readonly Entry[] = [],
  ) {
    super(journal, name, { initial: null, apply: () => null });
    this.#index = new EntryIndex(ready);
    this.#ready = new Set(ready);
  }

  /** A game that the DM defines has other ready-made entries once it has changed. */
  withReady(ready: readonly Entry[]): this {
    if (ready === this.ready || dequal(ready, this.ready)) return this;
    this.ready = ready;
    this.#index = new EntryIndex(ready);
    this.#ready = new Set(ready);
    return this;
  }

  /** The same array until something changes, so that work done on it can be kept. */
  get all(): readonly Entry[] {
    this.#index.follow(this.edits);
    return this.#index.all;
  }

  get(id: string): Entry | undefined {
    this.#index.follow(this.edits);
    return this.#index.get(id);
  }

  /** The entries with these ids, as `all` orders them. */
  inOrder(ids: Iterable<string>): Entry[] {
    this.#index.follow(this.edits);
    return this.#index.inOrder(ids);
  }

  /** Grows by an id whenever an entry comes, goes or changes, so that an index can read only those. */
  get changedIds(): readonly string[] {
    this.#index.follow(this.edits);
    return this.#index.changedIds;
  }

  /** Of an entry that is already there, only what differs is stored. */
  put(title: string, ...entries: Entry[]): void {
    this.commit(this.editToPut(title, entries));
  }

  remove(title: string, ...ids: string[]): void {
    this.commit({ title, put: [], remove: ids });
  }

  /** The edit that `put` would commit, for a caller that has more to add to it. */
  editToPut(title: string, entries: readonly Entry[]): CollectionEdit<Entry> {
    const put: Entry[] = [];
    const change: EntryPatch[] = [];
    for (const [id, entry] of new Map(entries.map((entry) => [entry.id, entry]))) {
      const old = this.get(id);
      // A ready entry may read differently in a later release, where a patch to it would no longer fit.
      if (old && !this.#ready.has(old)) change.push({ id, patch: patchBetween(old, entry) });
      else put.push(entry);
    }
    return { title, put, remove: [], ...(change.length > 0 && { change }) };
  }
}
