/** Carries stats, figures and counters over from one definition to the next, so that none loses its values. */

import { uniqBy } from 'es-toolkit';
import type { Definition } from '../../../model/definition';
import { normalized } from '../../../util/text';
import { NAMED_SECTIONS, wordsIn, type NamedSection } from '../base/names';

/** A new entry takes the key of whatever had its name before, so one that was removed comes back with its values. */
function keyed<Entry extends { name: string; key: string }>(
  section: NamedSection,
  entries: readonly Entry[],
  { names }: Definition,
): Entry[] {
  const known = names.filter((each) => each.section === section);
  return entries.map((entry) => {
    const name = normalized(entry.name);
    const isKept = known.some(({ key }) => key === entry.key);
    return {
      ...entry,
      name,
      key: isKept ? entry.key : (known.find((each) => each.name === name)?.key ?? name),
    };
  });
}

/** Gives each entry its key, and adds the present names to those that have been used. */
export function descendedFrom(before: Definition, typed: Definition): Definition {
  const stats = keyed('stats', typed.stats, before);
  const figures = keyed('figures', typed.figures, before);
  const counters = keyed('counters', typed.counters, before);
  const lists = { stats, figures, counters };
  const present = NAMED_SECTIONS.flatMap((section) =>
    lists[section].map(({ name, key }) => ({ section, name, key })),
  );
  const names = uniqBy([...before.names, ...present], ({ section, name }) => `${section} ${name}`);
  return { ...typed, ...lists, names };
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
