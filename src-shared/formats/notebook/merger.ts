/** Decides what becomes of the roll tables, or of the foes, that a folder holds. */

import { compact } from 'es-toolkit';
import type { Collection } from '../../prep/collection';
import { freeName } from '../../prep/names';
import type { Origin, Replacement } from '../../prep/note-imports';
import { normalized } from '../../util/text';
import { fateOf, type Fate } from './versions';

interface Named {
  id: string;
  name: string;
}

export interface MergeRules<Entry> {
  lane: Collection<Entry & Named>;
  /** Of earlier imports, the oldest first. */
  origins: readonly Origin[];
  longestName: number;
  newId(): string;
  /** The first is of the entry as it is stored. Any others differ only in the names of links. */
  versionsOf(entry: Entry): string[];
  /** The old entry with the content of the one that was read. */
  updated(old: Entry, read: Entry): Entry;
}

export interface Offer<Entry> {
  /** Says where in the folder it stands. */
  key: string;
  entry: Entry;
  /** Names to try if its own is taken, before it is numbered. */
  otherNames?: string[];
  /** The entry that it stands for, where no earlier import says so. */
  id?: string;
  /** More versions that both sides are known to have had. */
  shared?: string[];
}

export class Merger<Entry extends Named> {
  readonly origins: Origin[] = [];
  readonly #changes = new Map<string, Replacement<Entry>>();
  readonly #known: Map<string, Origin>;
  readonly #byName = new Map<string, string>();
  readonly #lastName = new Map<string, number>();

  constructor(private readonly rules: MergeRules<Entry>) {
    this.#known = new Map(rules.origins.map((origin) => [origin.key, origin]));
    for (const { id, name } of rules.lane.all) this.#byName.set(normalized(name), id);
  }

  get changes(): Replacement<Entry>[] {
    return [...this.#changes.values()];
  }

  /** An entry as the import so far would leave it. */
  get(id: string | undefined): Entry | undefined {
    return id === undefined ? undefined : (this.#changes.get(id)?.now ?? this.rules.lane.get(id));
  }

  named(name: string): Entry | undefined {
    return this.get(this.#byName.get(normalized(name)));
  }

  /** Gives the entry that holds what was read, or else the campaign's own that is kept. */
  merge(offer: Offer<Entry>): { fate: Fate; entry: Entry } {
    const { key, entry: read, shared = [] } = offer;
    const { versionsOf, updated } = this.rules;
    const origin = this.#known.get(key);
    const old = this.get(origin?.id) ?? this.get(offer.id);
    const [version = ''] = versionsOf(read);
    const fate = old ? fateOf(versionsOf(old), version, compact([origin?.version, ...shared])) : 'new';
    let entry = old ?? read;
    if (old && fate === 'updated') entry = this.#put(updated(old, read));
    else if (fate === 'new' || fate === 'both')
      entry = this.#put({ ...read, id: this.rules.newId(), name: this.#freeName(offer) });
    const isKnown = origin ? origin.version === version && origin.id === entry.id : shared.includes(version);
    if (!isKnown || fate === 'new') this.origins.push({ id: entry.id, key, version });
    return { fate, entry };
  }

  #freeName({ entry: { name }, otherNames = [] }: Offer<Entry>): string {
    const free = [name, ...otherNames].find((each) => !this.named(each));
    if (free !== undefined) return free;
    // Counting on from the last number keeps a thousand namesakes from taking a million tries.
    const number = (this.#lastName.get(name) ?? 1) + 1;
    this.#lastName.set(name, number);
    const { longestName } = this.rules;
    const numbered = `${name.slice(0, longestName - ` (${number})`.length).trimEnd()} (${number})`;
    return freeName(numbered, (each) => this.named(each), longestName);
  }

  #put(now: Entry): Entry {
    this.#changes.set(now.id, { was: this.rules.lane.get(now.id) ?? null, now });
    this.#byName.set(normalized(now.name), now.id);
    return now;
  }
}
