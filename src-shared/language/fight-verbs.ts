import { refuse } from '../util/refusal';
import { readCreature, readTargets, withGroups } from './creatures';
import { targetsAndWord } from './last-word';
import { requireNothing } from './options';
import type { Verb } from './verb';
import { butNot, isKeyword, joined, splitAt } from './words';

const alone = (word: string, type: 'start' | 'end' | 'newFight', help: string): Verb => ({
  word,
  example: word,
  help,
  read(words) {
    requireNothing(words.filter((each) => !isKeyword(each, 'fight')));
    return { type };
  },
});

export const FIGHT_VERBS: readonly Verb[] = [
  {
    word: 'surprise',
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
    word: 'init',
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
    word: 'order',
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
  alone('start', 'start', 'Settles initiative and starts the fight.'),
  {
    word: 'next',
    example: 'next',
    help: 'Ends this turn. With a name, that creature goes next.',
    names: true,
    read: (words, { state }) =>
      words.length === 0 ? { type: 'next' } : { type: 'next', to: readCreature(state, words).id },
  },
  {
    word: 'round',
    example: 'round 3',
    help: 'Renumbers this round.',
    read: (words) => ({ type: 'round', round: joined(words) }),
  },
  alone('end', 'end', 'Ends the fight.'),
  alone('new', 'newFight', 'Clears the foes away and sets up the next fight.'),
];
