/** The words by which formulas and commands know a game's stats, figures and counters. */

import { upperFirst } from 'es-toolkit';
import { FUNCTIONS } from '../../../dice/syntax';
import { listed } from '../../../forms/lists';
import type { Definition, EntryOf } from '../../../model/definition';
import { EXTRA_WORDS } from '../../../model/definition/specs';
import { COMMON_SHEET } from '../../../rules/common-sheet';
import { CREATURE_FIELDS, JOINING_FIELDS } from '../../../rules/traits';
import { onceFor } from '../../../util/memo';
import { normalized } from '../../../util/text';

export const NAMED_SECTIONS = ['stats', 'figures', 'counters'] as const;
export type NamedSection = (typeof NAMED_SECTIONS)[number];

export type Named = {
  [Section in NamedSection]: { section: Section; entry: EntryOf<Section> };
}[NamedSection];

/** The words that every creature has. */
export const HEALTH_WORDS = {
  hp: 'what it has left of its health',
  max_hp: 'the most health that it can have',
};

/** These mean something already, in a formula, on a sheet or in `add`. */
const TAKEN: readonly string[] = [
  ...Object.keys({ ...FUNCTIONS, ...EXTRA_WORDS, ...HEALTH_WORDS, ...COMMON_SHEET }),
  ...[...CREATURE_FIELDS, ...JOINING_FIELDS].flatMap(({ key, aliases = [] }) => [key, ...aliases]),
  ...'has target resist slots tracks gear like at dice remove x attacks saves checks'.split(' '),
];

/** Why a word cannot name a stat, a figure or a counter. */
export function whyNoWord(word: string): string | undefined {
  const joined = word.replaceAll(/[\s-]+/g, '_');
  if (joined !== word && !whyNoWord(joined)) return `A name is one word, such as ${joined}.`;
  if (!/^\p{L}[\p{L}\p{M}\p{N}_]*$/u.test(word))
    return `A name is one word of letters and digits, such as might or close_combat, and not “${word}”.`;
  if (/^d(\d|f?$|f\d)/.test(word)) return `“${word}” would be read as a die. Choose another name.`;
  if (word === 'hp') return 'Every creature has hp already. Its name and its maximum are under Health.';
  if (TAKEN.includes(word) || word in Object.prototype)
    return `“${word}” means something else in Retcon. Choose another name.`;
  return undefined;
}

export const labelOf = ({ name, label }: { name: string; label?: string }): string =>
  label || upperFirst(name.replaceAll('_', ' '));

export const aliasesOf = ({ aliases }: EntryOf<'stats'>): string[] => listed(aliases).map(normalized);

/** Everything that has a name, by each word for it. A present name outranks an alias, and that a former name. */
export const wordsIn = onceFor((definition: Definition): ReadonlyMap<string, Named> => {
  const all = NAMED_SECTIONS.flatMap((section) =>
    definition[section].map((entry) => ({ section, entry }) as Named),
  );
  const words = new Map<string, Named>();
  for (const { section, name, key } of definition.names) {
    const named = all.find((each) => each.section === section && each.entry.key === key);
    if (named) words.set(name, named);
  }
  for (const named of all)
    for (const alias of named.section === 'stats' ? aliasesOf(named.entry) : []) words.set(alias, named);
  for (const named of all) words.set(named.entry.name, named);
  return words;
});

/** All the words for one of them, its name first. */
export const wordsFor = (definition: Definition, entry: Named['entry']): string[] => [
  entry.name,
  ...[...wordsIn(definition)].flatMap(([word, named]) =>
    named.entry === entry && word !== entry.name ? word : [],
  ),
];

/** The stat that a field names, if the field is just that. */
export function statCalled(definition: Definition, word: string): EntryOf<'stats'> | undefined {
  const named = wordsIn(definition).get(normalized(word));
  return named?.section === 'stats' ? named.entry : undefined;
}

/** The stats and figures that a test can be rolled with. */
export const rolledIn = ({ stats, figures }: Definition): EntryOf<'stats' | 'figures'>[] => [
  ...stats.filter(({ rolled, kind }) => rolled && kind !== 'text' && kind !== 'list'),
  ...figures.filter(({ rolled }) => rolled),
];
