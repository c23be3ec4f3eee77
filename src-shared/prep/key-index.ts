import type { Collection } from './collection';

const NONE: ReadonlySet<string> = new Set();

/** A collection's entries by key, such as notes by tag. It reads them when first asked, and then only those that change. */
export class KeyIndex<Entry extends { id: string }> {
  readonly #idsByKey = new Map<string, Set<string>>();
  readonly #keysById = new Map<string, readonly string[]>();
  #changesRead = 0;

  constructor(
    private readonly collection: Collection<Entry>,
    private readonly keysOf: (entry: Entry) => readonly string[],
  ) {}

  /** The ids under each key. No key is without one. */
  get ids(): ReadonlyMap<string, ReadonlySet<string>> {
    const { changedIds } = this.collection;
    for (const id of new Set(changedIds.slice(this.#changesRead))) this.#read(id);
    this.#changesRead = changedIds.length;
    return this.#idsByKey;
  }

  /** In the collection's order. */
  get(key: string): Entry[] {
    return this.collection.inOrder(this.ids.get(key) ?? NONE);
  }

  #read(id: string): void {
    for (const key of this.#keysById.get(id) ?? []) {
      const ids = this.#idsByKey.get(key);
      if (ids?.delete(id) && ids.size === 0) this.#idsByKey.delete(key);
    }
    const entry = this.collection.get(id);
    const keys = entry ? this.keysOf(entry) : [];
    this.#keysById.set(id, keys);
    for (const key of keys) this.#idsByKey.set(key, (this.#idsByKey.get(key) ?? new Set<string>()).add(id));
  }
}
