import type { Foe } from '../play/foes';
import { folded } from '../text';

export interface FoeQuery {
  /** It must have them all. */
  tags?: readonly string[];
  /** Looks among the archived in place of the rest. */
  archived?: boolean;
}

interface Entry {
  foe: Foe;
  name: string;
  words: string;
}

const entries = new WeakMap<Foe, Entry>();

function entryFor(foe: Foe): Entry {
  const entry = entries.get(foe) ?? {
    foe,
    name: folded(foe.name),
    words: folded([foe.name, ...foe.tags].join(' ')),
  };
  entries.set(foe, entry);
  return entry;
}

const ALPHABET = new Intl.Collator('en-GB', { numeric: true });

const singularsOf = (name: string): string[] => [
  name.replace(/s$/, ''),
  name.replace(/es$/, ''),
  name.replace(/ves$/, 'f'),
  name.replace(/ies$/, 'y'),
];

/** One state of a bestiary, sorted and folded once so that a keystroke only compares. */
export class FoeIndex {
  readonly #living: Entry[];
  readonly #archived: Entry[];
  /** The tags of the foes that are not archived, the commonest first. */
  readonly tags: string[];

  constructor(foes: readonly Foe[]) {
    const sorted = foes.map(entryFor).sort((a, b) => ALPHABET.compare(a.name, b.name));
    this.#living = sorted.filter(({ foe }) => !foe.archived);
    this.#archived = sorted.filter(({ foe }) => foe.archived);
    const uses = new Map<string, number>();
    for (const { foe } of this.#living) for (const tag of foe.tags) uses.set(tag, (uses.get(tag) ?? 0) + 1);
    this.tags = [...uses]
      .sort(([a, ofA], [b, ofB]) => ofB - ofA || ALPHABET.compare(a, b))
      .map(([tag]) => tag);
  }

  get archivedCount(): number {
    return this.#archived.length;
  }

  find(text: string, { tags = [], archived = false }: FoeQuery = {}): Foe[] {
    const wanted = folded(text);
    const parts = wanted.split(' ');
    const [starting, others]: [Foe[], Foe[]] = [[], []];
    for (const { foe, name, words } of archived ? this.#archived : this.#living) {
      if (parts.every((part) => words.includes(part)) && tags.every((tag) => foe.tags.includes(tag)))
        (name.startsWith(wanted) ? starting : others).push(foe);
    }
    return starting.concat(others);
  }

  /** Those that a half-typed name may mean: by its start or its plural, or failing that by the start of a later word. */
  called(text: string): Foe[] {
    const wanted = folded(text);
    if (wanted === '') return [];
    const singulars = singularsOf(wanted);
    const starting = this.#living.filter(({ name }) => name.startsWith(wanted) || singulars.includes(name));
    const inner = ` ${wanted}`;
    const found = starting.length > 0 ? starting : this.#living.filter(({ name }) => name.includes(inner));
    return found.map(({ foe }) => foe);
  }
}
