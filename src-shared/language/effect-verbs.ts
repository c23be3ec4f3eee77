import { uniq } from 'es-toolkit';
import { readNumber, type FormField } from '../forms/fields';
import type { ChosenDuration, Edge } from '../model/duration';
import type { PlayState } from '../model/state';
import { givenStatusesOf } from '../rules/conditions';
import { DAMAGE_TYPE } from '../rules/damage-types';
import { MOST_TURNS } from '../rules/durations';
import type { CommandOf } from '../rules/registered';
import { reasonAgainst, refuse } from '../util/refusal';
import { mistypedWord } from '../util/spelling';
import { readTypeWord } from './amount-verbs';
import { readCreature, readTargets } from './creatures';
import { targetsAndWord } from './last-word';
import { closedUp, takeOptions } from './options';
import { refuseSuggesting } from './suggest';
import { TIME_UNITS, timeIn } from './time-words';
import type { OwnVerb, Table } from './verb';
import { isKeyword, joined, splitAt, splitWords, type Word } from './words';

const CONDITION_FIELDS: readonly FormField[] = [
  { key: 'ongoing', label: 'Ongoing damage', kind: 'dice' },
  DAMAGE_TYPE,
  { key: 'by', label: 'Caused by', kind: 'text', longest: 60 },
  { key: 'turns', label: 'Turns', kind: 'number', min: 1, max: MOST_TURNS },
];

/** Reads "Maren end", "start of Maren" or "Maren's next turn ends". */
function readUntil(state: PlayState, words: readonly Word[], count: number): ChosenDuration {
  const starts = words.some((word) => isKeyword(word, 'start', 'starts'));
  const edge: Edge = starts ? 'start' : 'end';
  const filler = ['start', 'starts', 'end', 'ends', 'the', 'of', 'next', 'turn'];
  const name = words
    .filter((word) => !isKeyword(word, ...filler))
    .map((word) => ({ ...word, text: word.text.replace(/['’]s$/, '') }));
  const isOnly = (keyword: string): boolean => name.length === 1 && isKeyword(name[0], keyword);
  if (name.length === 0) refuse('Say whose turn, as in: until Maren end, until own start.');
  if (starts && (isOnly('fight') || isOnly('this') || words.some((word) => isKeyword(word, 'end', 'ends'))))
    refuse(`“start” does not belong in “until ${joined(words)}”.`);
  if (isOnly('fight')) return { kind: 'fight' };
  if (isOnly('this')) return { kind: 'this-turn' };
  return { kind: 'turn', edge, creature: isOnly('own') ? null : readCreature(state, name).id, count };
}

/** Reads "3 rounds", or any other length of time. */
function readFor(words: readonly Word[]): ChosenDuration {
  const count = joined(words.filter((word) => !isKeyword(word, 'round', 'rounds')));
  return /^[+-]?[\d.]*$/.test(count)
    ? { kind: 'rounds', count: readNumber('The number of rounds', count, 1, MOST_TURNS) }
    : { kind: 'time', time: timeIn(words) };
}

/** The last word is the condition, and the words before it are who has it. */
function bearersAndName(
  state: PlayState,
  words: readonly Word[],
  example: string,
): { targets: string[]; name: string } {
  if (words.length < 2) refuse(`Give a name and a condition, as in: ${example}.`);
  const hint = 'Put a name of several words in quotes, and “for” or “until” before how long it lasts.';
  const [targets, name] = targetsAndWord(state, words, 'condition', hint);
  return { targets, name };
}

/** Takes the type out of `ongoing=1d6 fire`. Where only creatures come before, that word is the condition's name. */
function takeOngoingType(table: Table, all: readonly Word[]): [Word[], string | undefined] {
  const words = closedUp(all).flatMap((word) => {
    const [, amount, type] = /^(ongoing=.*\d)[ ,]+(\p{L}+)$/iu.exec(word.text) ?? [];
    return amount && type && !word.quoted ? [{ ...word, text: amount }, ...splitWords(type)] : word;
  });
  const at = words.findIndex(({ text, quoted }) => !quoted && /^ongoing=/i.test(text));
  const next = words[at + 1];
  if (at < 0 || !next || next.quoted || next.text.includes('=') || isKeyword(next, 'for', 'until'))
    return [words, undefined];
  const before = words.slice(0, at).filter(({ text }) => !text.includes('='));
  const isNamed = before.length > 1 && reasonAgainst(() => readTargets(table.state, before));
  return isNamed ? [words.toSpliced(at + 1, 1), readTypeWord(table, next)] : [words, undefined];
}

function readCondition(all: readonly Word[], table: Table): CommandOf<'condition'> {
  const { system, state } = table;
  const [words, typeWord] = takeOngoingType(table, all);
  const [rest, { ongoing, type: damageType = typeWord, by, turns }] = takeOptions(CONDITION_FIELDS, words);
  if (typeWord && damageType !== typeWord)
    refuse(`Damage has one type, not “${typeWord}” and “${damageType}”.`);
  const [head, tail] = splitAt(rest, 'until', 'for');
  let span: ChosenDuration = { kind: 'lasting' };
  if (tail) {
    const count = readNumber('The number of turns', turns ?? '1', 1, MOST_TURNS);
    span = isKeyword(rest[head.length], 'for') ? readFor(tail) : readUntil(state, tail, count);
  }
  if (turns !== undefined && span.kind !== 'turn')
    refuse(`“turns” counts the turns of an “until”, as in: until Maren end turns=${turns}.`);
  const { targets, name } = bearersAndName(state, head, 'condition Ogre dazed');
  const meant =
    !head.at(-1)?.quoted &&
    mistypedWord(
      name,
      system.combat.statuses.map((status) => status.name),
    );
  if (meant)
    refuseSuggesting(
      `${system.name} has no condition “${name}”. Quotes make it one of your own.`,
      ` Or did you mean ${meant}?`,
    );
  return {
    type: 'condition',
    targets,
    name,
    span,
    ...(ongoing !== undefined && { ongoing }),
    ...(damageType && { damageType }),
    ...(by !== undefined && { source: readCreature(state, [{ text: by, quoted: true, from: 0 }]).id }),
  };
}

export const EFFECT_VERBS = [
  {
    example: 'condition Ogre dazed until Maren end',
    help: 'Gives a condition: for good, “for 3 rounds”, “for 1 minute”, or until a turn’s start or end. “ongoing=2 fire” hurts each turn.',
    names: true,
    keywords: ({ system }) => [
      ...givenStatusesOf(system),
      'until',
      'for',
      'start',
      'end',
      'fight',
      ...TIME_UNITS,
    ],
    fields: () => CONDITION_FIELDS,
    read: readCondition,
  },
  {
    example: 'clear Ogre dazed',
    help: 'Ends a condition.',
    names: true,
    keywords: ({ state }) => uniq(state.creatures.flatMap(({ effects }) => effects.map(({ name }) => name))),
    read: (words, { state }) => ({ type: 'clear', ...bearersAndName(state, words, 'clear Ogre dazed') }),
  },
] satisfies OwnVerb[];
