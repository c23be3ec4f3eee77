import { refuse } from '../util/refusal';
import { readCreature, readTargets, withGroups } from './creatures';
import { targetsAndWord } from './last-word';
import type { OwnVerb } from './verb';
import { butNot, isKeyword, splitAt } from './words';

export const FIGHT_VERBS = [
  {
    example: 'surprise party except Tobbin',
    help: 'Marks who is taken by surprise. End with “off” to unmark.',
    names: true,
    keywords: () => ['except', 'off'],
    read(words, { state }) {
      const surprised = !isKeyword(words.at(-1), 'off');
      return {
        type: 'surprise',
        targets: readTargets(state, surprised ? words : words.slice(0, -1)),
        surprised,
      };
    },
  },
  {
    example: 'init Maren 12',
    help: 'Gives a total that was called out. Whoever has none is rolled for.',
    names: true,
    read(words, { state }) {
      if (words.length < 2) refuse('Give a name and a total, as in: init Maren 12.');
      const [ids, total] = targetsAndWord(state, words, 'total', 'Give each total a line of its own.');
      return withGroups(
        { type: 'initiative', totals: ids.map((creature) => ({ creature, total })) },
        { totals: ids },
      );
    },
  },
  {
    example: 'order Maren before Ogre',
    help: 'Moves a creature in the turn order.',
    names: true,
    keywords: () => ['before', 'after'],
    read(words, { state }) {
      const [moved, other] = splitAt(words, 'before', 'after');
      if (!other) refuse(`Say where it goes, as in “Maren before Ogre”${butNot(...words)}.`);
      return {
        type: 'reorder',
        creature: readCreature(state, moved).id,
        place: isKeyword(words[moved.length], 'before') ? 'before' : 'after',
        other: readCreature(state, other).id,
      };
    },
  },
] satisfies OwnVerb[];
