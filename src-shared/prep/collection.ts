import { z } from 'zod';
import { EditLane } from '../log/edit-lane';
import type { Journal } from '../log/journal';

export interface CollectionEdit<Entry> {
  title: string;
  put: Entry[];
  remove: string[];
}

export const collectionEditSchema = <Entry>(entry: z.ZodType<Entry>): z.ZodType<CollectionEdit<Entry>> =>
  z.object({ title: z.string(), put: z.array(entry), remove: z.array(z.string()) });

/**
 * Entries by id, in a lane of their own. An entry that is put under the id of a ready one takes its place. The index is
 * kept beside the lane, since a fold would copy thousands of entries for every edit.
 */
export class Collection<Entry extends { id: string }> extends EditLane<null, CollectionEdit<Entry>> {
  #byId = new Map<string, Entry>();
  #all: Entry[] | null = null;
  #indexed = Infinity;

  constructor(
    journal: Journal,
    name: string,
    private readonly ready: readonly Entry[] = [],
  ) {
    super(journal, name, { initial: null, apply: () => null });
  }

  /** The same array until something changes, so that work done on it can be kept. */
  get all(): readonly Entry[] {
    const byId = this.#index();
    return (this.#all ??= [...byId.values()]);
  }

  get(id: string): Entry | undefined {
    return this.#index().get(id);
  }

  put(title: string, ...entries: Entry[]): void {
    this.commit({ title, put: entries, remove: [] });
  }

  remove(title: string, ...ids: string[]): void {
    this.commit({ title, put: [], remove: ids });
  }

  override undo(): void {
    super.undo();
    this.#indexed = Infinity;
  }

  #index(): Map<string, Entry> {
    const { edits } = this;
    if (this.#indexed === edits.length) return this.#byId;
    if (this.#indexed > edits.length)
      [this.#byId, this.#indexed] = [new Map(this.ready.map((entry) => [entry.id, entry])), 0];
    for (const { put, remove } of edits.slice(this.#indexed)) {
      for (const id of remove) this.#byId.delete(id);
      for (const entry of put) this.#byId.set(entry.id, entry);
    }
    [this.#indexed, this.#all] = [edits.length, null];
    return this.#byId;
  }
}
