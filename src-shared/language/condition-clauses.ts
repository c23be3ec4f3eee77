/** Reads the words that say how a condition ends, such as "save ends while Ilse concentrates for 1 minute". */

import type { Endings } from '../features/conditions/endings';
import { findChoice, readNumber } from '../forms/fields';
import type { ChosenDuration, Edge } from '../model/duration';
import type { PlayState } from '../model/state';
import { MOST_TURNS } from '../rules/durations';
import { refuse } from '../util/refusal';
import { normalized } from '../util/text';
import { readCreature } from './creatures';
import { timeIn } from './time-words';
import type { Table } from './verb';
import { butNot, isKeyword, joined, splitAt, type Word } from './words';

export const CLAUSE_WORDS = ['until', 'for', 'while', 'save'] as const;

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

const startsClause = (words: readonly Word[], at: number): boolean =>
  isKeyword(words[at], 'until', 'for', 'while') ||
  (isKeyword(words[at], 'save') && isKeyword(words[at + 1], 'ends'));

/** Parts a line into the words before its first clause, and each clause. "And", "or" or a comma may join two. */
export function splitClauses({ system }: Table, words: readonly Word[]): [Word[], Word[][]] {
  const head: Word[] = [];
  const clauses: Word[][] = [];
  for (const [at, word] of words.entries()) {
    const current = clauses.at(-1) ?? head;
    if (startsClause(words, at)) {
      // Only one of the game's own saves can be told from the condition's name in "held dex save ends".
      const last = current.at(-1);
      const isKind =
        isKeyword(word, 'save') &&
        current.length > 2 &&
        findChoice(system.combat.activities.terms.saves, last?.text ?? '');
      clauses.push([word, ...(isKind ? current.splice(-1) : [])]);
    } else if (!startsClause(words, at + 1) || word.quoted) current.push(word);
    else if (current === head || !isKeyword(word, 'and', 'or'))
      current.push({ ...word, text: word.text.replace(/,$/, '') });
  }
  return [head, clauses];
}

type Hold = Pick<Endings, 'holder' | 'untilDrops' | 'concentration'>;

function readWhile(state: PlayState, words: readonly Word[]): Hold {
  const [name, after] = splitAt(words, 'concentrates');
  if (!after || name.length === 0 || (after.length > 0 && (after.length < 2 || !isKeyword(after[0], 'on'))))
    refuse(
      `Say who concentrates, as in “while Maren concentrates” or “while Maren concentrates on Web”${butNot(...words)}.`,
    );
  return {
    holder: readCreature(state, name).id,
    ...(after.length > 0 && { concentration: joined(after.slice(1)) }),
  };
}

const isRest = ({ creatures }: PlayState, words: readonly Word[]): boolean =>
  words.every(({ quoted }) => !quoted) &&
  /^(?:(?:an?|the|its) )?(?:next )?rest$/.test(normalized(joined(words))) &&
  !creatures.some(({ name }) => normalized(name) === normalized(joined(words)));

interface Clauses {
  span?: ChosenDuration;
  hold?: Hold;
  /** The name of the save that ends it, which is empty for the usual one. */
  save?: string;
}

const TWICE: Record<keyof Clauses, string> = {
  span: 'A condition has one length',
  hold: 'One creature keeps a condition up',
  save: 'One save ends a condition',
};

function readClause(state: PlayState, [first, ...words]: readonly Word[], turns: number): Clauses {
  if (isKeyword(first, 'save')) {
    const name = words.filter((word) => !isKeyword(word, 'ends'));
    if (name.length > 1 || /^\d+$/.test(joined(name)))
      refuse(`“save ends” takes the save’s name and its difficulty, as in dc=13${butNot(...name)}.`);
    return { save: joined(name) };
  }
  if (isKeyword(first, 'while')) return { hold: readWhile(state, words) };
  if (isKeyword(first, 'for')) return { span: readFor(words) };
  if (words.length > 1 && isKeyword(words.at(-1), 'drops', 'falls'))
    return { hold: { holder: readCreature(state, words.slice(0, -1)).id, untilDrops: true } };
  return { span: isRest(state, words) ? { kind: 'rest' } : readUntil(state, words, turns) };
}

/** `turns` is the number of turns that an "until" counts. */
export function readClauses(state: PlayState, clauses: readonly Word[][], turns: number): Clauses {
  const read: Clauses = {};
  for (const words of clauses) {
    const clause = readClause(state, words, turns);
    for (const key of ['span', 'hold', 'save'] as const)
      if (key in clause && key in read) refuse(`${TWICE[key]}, so “${joined(words)}” does not belong here.`);
    Object.assign(read, clause);
  }
  return read;
}
