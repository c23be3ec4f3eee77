/** Carries stats, figures, counters and coins over from one definition to the next, so that none loses its values. */

import { omit, uniqBy } from 'es-toolkit';
import { listed } from '../../../forms/lists';
import type { Definition } from '../../../model/definition';
import { MOST_FORMER_NAMES } from '../../../model/definition/sheet';
import { normalized } from '../../../util/text';
import { NAMED_SECTIONS, whyNoWord, wordsIn, type NamedSection } from '../base/names';

interface Lineal {
  name: string;
  key: string;
  formerly?: string;
}

const formerNamesOf = ({ formerly = '' }: Lineal): string[] =>
  listed(formerly)
    .map(normalized)
    .filter((name) => !whyNoWord(name))
    .slice(-MOST_FORMER_NAMES);

/**
 * A new entry takes the key of whatever had its name before, so one that was removed comes back with its values. Failing
 * that, it takes the key of what had one of its former names, unless another entry has that key.
 */
function keyed<Entry extends Lineal>(
  section: NamedSection | 'coins',
  entries: readonly Entry[],
  { names }: Definition,
): Entry[] {
  const known = names.filter((each) => each.section === section);
  const keyCalled = (name: string): string | undefined => known.find((each) => each.name === name)?.key;
  const isKept = (entry: Entry): boolean => known.some(({ key }) => key === entry.key);
  const own = entries.map((entry) => {
    if (isKept(entry)) return entry.key;
    const key = keyCalled(normalized(entry.name));
    // The name's values may have gone with a rename. The checks refuse that, and until then the two must not share them.
    return entries.some((other) => isKept(other) && other.key === key) ? `${key} again` : key;
  });
  const taken = new Set(own);
  return entries.map((entry, place) => {
    const name = normalized(entry.name);
    const inherited = formerNamesOf(entry).map(keyCalled);
    const key = own[place] ?? inherited.findLast((each) => each && !taken.has(each)) ?? name;
    taken.add(key);
    return { ...entry, name, key };
  });
}

const withoutFormerly = <Entry extends Lineal>(entries: readonly Entry[]): Entry[] =>
  entries.map((entry) => omit(entry, ['formerly']) as Entry);

/** Only a damaged file has any other name, and a key such as "abilities" would break every sheet. */
const isSound = ({ name, key }: Lineal): boolean => !whyNoWord(name) && !whyNoWord(key);

/** Gives each entry its key, and adds its names to those that have been used. */
export function descendedFrom(earlier: Definition, typed: Definition): Definition {
  const before = { ...earlier, names: earlier.names.filter(isSound) };
  const stats = keyed('stats', typed.stats, before);
  const figures = keyed('figures', typed.figures, before);
  const counters = keyed('counters', typed.counters, before);
  const coins = keyed('coins', typed.coins, before);
  const lists = { stats, figures, counters, coins };
  const namesBy = (namesOf: (entry: Lineal) => string[]): Definition['names'] =>
    [...NAMED_SECTIONS, 'coins' as const].flatMap((section) =>
      lists[section].flatMap((entry) => namesOf(entry).map((name) => ({ section, name, key: entry.key }))),
    );
  const names = uniqBy(
    [...before.names, ...namesBy(({ name }) => [name]), ...namesBy(formerNamesOf)],
    ({ section, name }) => `${section} ${name}`,
  );
  return {
    ...typed,
    stats: withoutFormerly(stats),
    figures: withoutFormerly(figures),
    counters: withoutFormerly(counters),
    coins: withoutFormerly(coins),
    names,
  };
}

/** A word, unless it is part of dice or the entry that "has" looks for. */
const WORD = /(?<![\p{L}\p{M}\p{N}_])(?<!has\s*\([^(),]*,[^()]*)\p{L}[\p{L}\p{M}\p{N}_]*/giu;

/** A formula with the present name of whatever it knows by a former one. */
export const withPresentNames = (definition: Definition, formula: string): string =>
  formula.replace(WORD, (word) => {
    const named = wordsIn(definition).get(normalized(word));
    const isFormer = definition.names.some(
      ({ name, key }) => name === normalized(word) && key === named?.entry.key,
    );
    return named && isFormer && named.entry.name !== normalized(word) ? named.entry.name : word;
  });
