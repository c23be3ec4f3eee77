import type { Foe } from '../model/foe';
import type { Facet } from '../rules/system/facets';
import { memoize } from '../util/memo';
import { alphabetically, normalized, searchable, searchWords } from '../util/text';
import { facetWords, readFacets, type Chosen } from './facet-search';

export interface FoeQuery {
  /** A foe must have all of these tags. */
  tags?: readonly string[];
  /** Looks among the archived in place of the rest. */
  archived?: boolean;
  chosen?: Chosen;
}

interface IndexedFoe {
  foe: Foe;
  name: string;
  /** Its name, its tags and the words of its facets. */
  words: string;
  /** Those words, and the names of its abilities. */
  allWords: string;
}

const entryFor = memoize((foe: Foe, facets: readonly Facet<Foe>[]): IndexedFoe => {
  const words = searchable([foe.name, ...foe.tags, ...facetWords(facets, foe)].join(' '));
  const abilities = searchable(foe.abilities.map(({ name }) => name).join(' '));
  return { foe, name: normalized(foe.name), words, allWords: `${words} ${abilities}` };
});

const NO_FACETS: readonly Facet<Foe>[] = [];

const PLURALS = { s: '', es: '', ves: 'f', ies: 'y', men: 'man' };

const singularsOf = (name: string): string[] =>
  Object.entries(PLURALS).flatMap(([many, one]) =>
    name.endsWith(many) ? name.slice(0, -many.length) + one : [],
  );

/** One state of a bestiary, sorted and normalized once so that a keystroke only compares. */
export class FoeIndex {
  readonly #living: IndexedFoe[];
  readonly #archived: IndexedFoe[];
  readonly #byName: Map<string, Foe>;
  /** The tags of the foes that are not archived, the commonest first. */
  readonly tags: string[];

  constructor(
    foes: readonly Foe[],
    readonly facets: readonly Facet<Foe>[] = NO_FACETS,
  ) {
    const sorted = foes.map((foe) => entryFor(foe, facets)).sort((a, b) => alphabetically(a.name, b.name));
    this.#living = sorted.filter(({ foe }) => !foe.archived);
    this.#archived = sorted.filter(({ foe }) => foe.archived);
    this.#byName = new Map([...this.#archived, ...this.#living].map(({ name, foe }) => [name, foe]));
    const uses = new Map<string, number>();
    for (const { foe } of this.#living) for (const tag of foe.tags) uses.set(tag, (uses.get(tag) ?? 0) + 1);
    this.tags = [...uses].sort(([a, ofA], [b, ofB]) => ofB - ofA || alphabetically(a, b)).map(([tag]) => tag);
  }

  get archivedCount(): number {
    return this.#archived.length;
  }

  find(text: string, { tags = [], archived = false, chosen }: FoeQuery = {}): Foe[] {
    const { rest: wanted, fits } = readFacets(this.facets, text, chosen);
    const parts = searchWords(wanted);
    const starting: Foe[] = [];
    const others: Foe[] = [];
    const byAbility: Foe[] = [];
    const isIn = (words: string): boolean => parts.every((part) => words.includes(part));
    for (const { foe, name, words, allWords } of archived ? this.#archived : this.#living) {
      if (isIn(allWords) && tags.every((tag) => foe.tags.includes(tag)) && fits(foe))
        (name.startsWith(wanted) ? starting : isIn(words) ? others : byAbility).push(foe);
    }
    return starting.concat(others, byAbility);
  }

  /** The foes that a search such as "undead cr 2" means. A game with no facets has none. */
  described(text: string): Foe[] {
    if (this.facets.length === 0 || text.trim() === '') return [];
    const { rest, fits } = readFacets(this.facets, text);
    const parts = searchWords(rest).map((part) => ` ${part.replace(/s$/, '')}`);
    return this.#living.flatMap(({ foe, words }) =>
      parts.every((part) => ` ${words}`.includes(part)) && fits(foe) ? foe : [],
    );
  }

  /** The foe of just this name, archived or not. */
  named(name: string): Foe | undefined {
    return this.#byName.get(normalized(name));
  }

  /** The foe whose whole name this is, in the singular or the plural. */
  exactly(text: string): Foe | undefined {
    const wanted = normalized(text);
    return [wanted, ...singularsOf(wanted)]
      .map((name) => this.#byName.get(name))
      .find((foe) => foe && !foe.archived);
  }

  /** The foes that a half-typed name may mean: by the start of their names, and by the start of a later word. */
  called(text: string): { starting: Foe[]; within: Foe[] } {
    const wanted = normalized(text);
    const inner = ` ${wanted}`;
    const innerSingulars = singularsOf(` ${wanted}`);
    const found: Record<'starting' | 'within', Foe[]> = { starting: [], within: [] };
    for (const { foe, name } of wanted === '' ? [] : this.#living) {
      if (name.startsWith(wanted)) found.starting.push(foe);
      else if (name.includes(inner) || innerSingulars.some((end) => name.endsWith(end)))
        found.within.push(foe);
    }
    return found;
  }
}
