/** The verbs that change a game which the DM defines. The Game editor does all that they do. */

import { definableOf, typedFieldsIn } from '../features/definition/defining';
import { isList, SECTION_NAMES, type SectionName } from '../model/definition';
import { withEverySection } from '../prep/game/draft';
import type { CommandOf } from '../rules/registered';
import { refuse } from '../util/refusal';
import { normalized, oneOf } from '../util/text';
import { requireNothing, takeOptions } from './options';
import type { OwnVerb } from './verb';
import { butNot, isKeyword, joined, type Word } from './words';

function readEntry(section: SectionName, all: readonly Word[], example: string): CommandOf<'defineEntry'> {
  const isNamed =
    typedFieldsIn(section).some(({ key }) => key === 'name' || key === 'title') && isList(section);
  const [words, options] = takeOptions(typedFieldsIn(section), all, isNamed ? 1 : 0);
  const remove = words.length > 1 && isKeyword(words.at(-1), 'remove');
  const name = joined(remove ? words.slice(0, -1) : words);
  if (!isList(section)) requireNothing(words);
  if (isNamed && !name) refuse(`Give its name, as in: ${example}.`);
  return { type: 'defineEntry', section, name, options, ...(remove && { remove }) };
}

const entryVerb = (section: SectionName, example: string, help: string): OwnVerb<'defineEntry'> => ({
  example,
  help,
  fields: () => typedFieldsIn(section),
  read: (words) => readEntry(section, words, example),
});

const DEFINE = 'define attack roll=2d6 against=7';

/** A list goes by its own name, such as "conditions", or by that of one entry. */
const wordsFor = (section: SectionName): string[] => [
  section,
  ...(isList(section) ? [section.replace(/ies$/, 'y').replace(/s$/, '')] : []),
];

export const DEFINITION_VERBS = [
  entryVerb(
    'stats',
    'stat might default=1',
    'Puts a stat on every sheet, or changes it. “name=” renames it, and “remove” takes it away.',
  ),
  entryVerb('counters', 'counter stress max=6', 'Puts a counter on every sheet, from 0, or changes it.'),
  {
    example: DEFINE,
    help: 'Changes one form of the Game editor. An entry of a list is named first, or numbered.',
    keywords: () => SECTION_NAMES,
    read([first, ...rest]) {
      const section =
        SECTION_NAMES.find((name) => isKeyword(first, ...wordsFor(name))) ??
        refuse(`Say which part of the game${butNot(first)}: ${oneOf(SECTION_NAMES)}.`);
      return readEntry(section, rest, `define ${section} NAME`);
    },
  } satisfies OwnVerb<'defineEntry'>,
  {
    example: 'game pool',
    help: 'Replaces the whole game with one of the starting points, or with “blank”.',
    keywords: ({ system }) => [...definableOf(system).starters.map(({ key }) => key), 'blank'],
    read(words, { system }) {
      const { starters } = definableOf(system);
      requireNothing(words.slice(1));
      const wanted = normalized(joined(words));
      const starter = starters.find(({ key }) => key === wanted);
      if (!starter && wanted !== 'blank')
        refuse(
          `A game starts from ${oneOf([...starters.map(({ key }) => key), 'blank'])}${butNot(words[0])}.`,
        );
      return { type: 'define', changes: withEverySection(starter?.definition ?? {}) };
    },
  } satisfies OwnVerb<'define'>,
];
