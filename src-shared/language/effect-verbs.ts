import type { Span } from '../play/commands';
import { givenStatusesOf } from '../play/conditions';
import { MOST_TURNS } from '../play/effects';
import { readNumber, type Field } from '../play/fields';
import type { Edge, PlayState } from '../play/state';
import { refuse } from '../refusal';
import { readCreature, readTargets } from './creatures';
import { takeOptions } from './options';
import type { Verb } from './verb';
import { isKeyword, joined, splitAt, takeAmount, type Word } from './words';

const amountVerb = (type: 'damage' | 'heal' | 'temp', example: string, help: string): Verb => ({
  word: type,
  example,
  help,
  names: true,
  read(words, { state }) {
    const [names, amount] = takeAmount(words);
    if (names.length === 0 || words.at(-1)?.quoted) refuse(`Give a name and an amount, as in: ${example}.`);
    return { type, targets: readTargets(state, names), amount };
  },
});

const CONDITION_FIELDS: readonly Field[] = [
  { key: 'ongoing', label: 'Ongoing damage', kind: 'dice' },
  { key: 'by', label: 'Caused by', kind: 'text', longest: 60 },
  { key: 'turns', label: 'Turns', kind: 'number', min: 1, max: MOST_TURNS },
];

/** Reads "Maren end", "start of Maren" or "Maren's next turn ends". */
function readUntil(state: PlayState, words: readonly Word[], count: number): Span {
  const edge: Edge = words.some((word) => isKeyword(word, 'start', 'starts')) ? 'start' : 'end';
  const filler = ['start', 'starts', 'end', 'ends', 'the', 'of', 'next', 'turn'];
  const name = words
    .filter((word) => !isKeyword(word, ...filler))
    .map((word) => ({ ...word, text: word.text.replace(/['’]s$/, '') }));
  if (name.length === 1 && isKeyword(name[0], 'fight')) return { kind: 'fight' };
  if (name.length === 1 && isKeyword(name[0], 'this')) return { kind: 'this-turn' };
  const own = name.length === 1 && isKeyword(name[0], 'own');
  return { kind: 'turn', edge, creature: own ? null : readCreature(state, name).id, count };
}

function readRounds(words: readonly Word[]): Span {
  const count = joined(words.filter((word) => !isKeyword(word, 'round', 'rounds')));
  return { kind: 'rounds', count: readNumber('The number of rounds', count, 1, MOST_TURNS) };
}

/** The last word is the condition, and the words before it are who has it. */
function bearersAndName(
  state: PlayState,
  words: readonly Word[],
  example: string,
): { targets: string[]; name: string } {
  if (words.length < 2) refuse(`Give a name and a condition, as in: ${example}.`);
  return { targets: readTargets(state, words.slice(0, -1)), name: joined(words.slice(-1)) };
}

const condition: Verb = {
  word: 'condition',
  example: 'condition Ogre dazed until Maren end',
  help: 'Gives a condition: for good, “for 3 rounds”, or until a turn’s start or end. ongoing=2 hurts each turn.',
  names: true,
  keywords: ({ system }) => [...givenStatusesOf(system), 'until', 'for', 'start', 'end', 'fight', 'rounds'],
  fields: () => CONDITION_FIELDS,
  read(words, { state }) {
    const [rest, { ongoing, by, turns = '1' }] = takeOptions(CONDITION_FIELDS, words);
    const [head, tail] = splitAt(rest, 'until', 'for');
    let span: Span = { kind: 'lasting' };
    if (tail) {
      const count = readNumber('The number of turns', turns, 1, MOST_TURNS);
      span = isKeyword(rest[head.length], 'for') ? readRounds(tail) : readUntil(state, tail, count);
    }
    return {
      type: 'condition',
      ...bearersAndName(state, head, 'condition Ogre dazed'),
      span,
      ...(ongoing !== undefined && { ongoing }),
      ...(by !== undefined && { source: readCreature(state, [{ text: by, quoted: true, from: 0 }]).id }),
    };
  },
};

export const EFFECT_VERBS: readonly Verb[] = [
  amountVerb(
    'damage',
    'damage "Goblin 2" 5',
    'Deals damage as given, with no mitigation. Dice are rolled once for all.',
  ),
  amountVerb('heal', 'heal Maren 2d4+2', 'Restores hit points, up to the maximum.'),
  amountVerb('temp', 'temp Maren 5', 'Sets temporary hit points, which are lost first.'),
  condition,
  {
    word: 'clear',
    example: 'clear Ogre dazed',
    help: 'Ends a condition.',
    names: true,
    keywords: ({ state }) => [
      ...new Set(state.creatures.flatMap(({ effects }) => effects.map(({ name }) => name))),
    ],
    read: (words, { state }) => ({ type: 'clear', ...bearersAndName(state, words, 'clear Ogre dazed') }),
  },
];
