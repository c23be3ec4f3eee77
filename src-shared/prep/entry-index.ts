import { applyPatch, misfit, type EntryPatch, type Patch } from './patch';

export interface CollectionEdit<Entry> {
  title: string;
  /** Entries that are stored whole. */
  put: Entry[];
  remove: string[];
  /** Patches to entries that an earlier edit has put. */
  change?: EntryPatch[];
}

/** An undo applies fewer patches than this. Keeping every version of a long note would fill the memory. */
const SNAPSHOT_INTERVAL = 64;

/** One version of an entry: all of it, or a patch to the version before. */
type Version<Entry> = {
  /** Its place among the entries, which it takes again when its removal is undone. */
  order: number;
  patchesSinceSnapshot: number;
} & ({ snapshot: Entry } | { previous: Version<Entry>; patch: Patch });

const entryAt = <Entry extends object>(version: Version<Entry>): Entry =>
  'snapshot' in version ? version.snapshot : applyPatch(entryAt(version.previous), version.patch);

interface Applied<Entry> {
  edit: CollectionEdit<Entry>;
  /** By id, the versions that stood before the edit. */
  replaced: Map<string, Version<Entry> | undefined>;
}

/** The entries that a list of edits leaves. Each edit, and each undo, costs only the entries that it touches. */
export class EntryIndex<Entry extends { id: string }> {
  readonly #current = new Map<string, { version: Version<Entry>; entry: Entry }>();
  readonly #applied: Applied<Entry>[] = [];
  /** The id of each entry that has come, gone or changed, once for each time. It only grows. */
  readonly changedIds: string[] = [];
  #all: Entry[] | null = null;
  #nextOrder = 0;

  constructor(ready: readonly Entry[] = []) {
    for (const entry of ready) this.#put(entry);
    for (const { id } of ready) this.changedIds.push(id);
  }

  get all(): readonly Entry[] {
    return (this.#all ??= [...this.#current.values()]
      .sort((a, b) => a.version.order - b.version.order)
      .map(({ entry }) => entry));
  }

  get(id: string): Entry | undefined {
    return this.#current.get(id)?.entry;
  }

  inOrder(ids: Iterable<string>): Entry[] {
    return [...ids]
      .flatMap((id) => this.#current.get(id) ?? [])
      .sort((a, b) => a.version.order - b.version.order)
      .map(({ entry }) => entry);
  }

  /** Takes back the edits that no longer stand, and applies the new ones. */
  follow(edits: readonly CollectionEdit<Entry>[]): void {
    const applied = this.#applied;
    while (applied.at(-1)?.edit !== edits[applied.length - 1]) this.#takeBack();
    for (const edit of edits.slice(applied.length)) this.#apply(edit);
  }

  #apply(edit: CollectionEdit<Entry>): void {
    const replaced = new Map(idsIn(edit).map((id) => [id, this.#current.get(id)?.version]));
    const isOnePatch = replaced.size === 1 && edit.remove.length + edit.put.length === 0;
    const old = isOnePatch ? this.get(edit.change?.[0]?.id ?? '') : undefined;
    for (const id of edit.remove) this.#current.delete(id);
    for (const entry of edit.put) this.#put(entry);
    for (const change of edit.change ?? []) this.#patch(change);
    this.#applied.push({ edit, replaced });
    for (const id of replaced.keys()) this.changedIds.push(id);
    // Typing patches one entry every second, which must not sort thousands each time.
    const now = old && this.get(old.id);
    this.#all = now && this.#all ? this.#all.with(this.#all.indexOf(old), now) : null;
  }

  #takeBack(): void {
    for (const [id, version] of this.#applied.pop()?.replaced ?? []) {
      if (version) this.#current.set(id, { version, entry: entryAt(version) });
      else this.#current.delete(id);
      this.changedIds.push(id);
    }
    this.#all = null;
  }

  #put(entry: Entry): void {
    const order = this.#current.get(entry.id)?.version.order ?? this.#nextOrder++;
    this.#current.set(entry.id, { version: { order, patchesSinceSnapshot: 0, snapshot: entry }, entry });
  }

  #patch({ id, patch }: EntryPatch): void {
    const { version: previous, entry: old } = this.#current.get(id) ?? misfit();
    const entry = applyPatch(old, patch);
    if (entry.id !== id) misfit();
    const patchesSinceSnapshot = previous.patchesSinceSnapshot + 1;
    if (patchesSinceSnapshot === SNAPSHOT_INTERVAL) return this.#put(entry);
    this.#current.set(id, {
      version: { order: previous.order, patchesSinceSnapshot, previous, patch },
      entry,
    });
  }
}

/** The ids of the entries that an edit touches. */
export const idsIn = ({ put, remove, change = [] }: CollectionEdit<{ id: string }>): string[] => [
  ...remove,
  ...[...put, ...change].map(({ id }) => id),
];
