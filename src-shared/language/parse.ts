import type { Command } from '../play/commands';
import { readNumber } from '../play/fields';
import { refuse } from '../refusal';
import { folded } from '../text';
import { requireNothing } from './options';
import { didYouMean } from './suggest';
import type { Table } from './verb';
import { LOG_WORDS, verbsOf } from './verbs';
import { isKeyword, joined, requireClosedQuotes, splitAt, splitWords, takeInputs, type Word } from './words';

export interface Play {
  command: Command;
  /** In the order that the rules ask for them. */
  faces: number[];
  answers: string[];
}

export type Instruction =
  | { kind: 'blank' }
  | { kind: 'undo' }
  | { kind: 'redo' }
  | ({ kind: 'play' } & Play)
  /** Its names mean what they meant at that step, so the caller finds the step and then reads the rest. */
  | { kind: 'amend'; number: number; read(table: Table): Play };

function unknownVerb(text: string, known: readonly string[]): never {
  if (folded(text) === 'campaign') refuse('“campaign” belongs on the first line of a script.');

  return refuse(`There is no command called “${text}”.${didYouMean(text, known)}`);
}

function readPlay([first, ...words]: readonly Word[], table: Table): Play {
  if (!first) refuse('Give a command.');
  if (isKeyword(first, 'overrule')) {
    if (isKeyword(words[0], 'overrule')) refuse('Say “overrule” once.');
    const [inner, note = []] = splitAt(words, 'because');
    const play = readPlay(inner, table);
    return { ...play, command: { ...play.command, overrule: { note: joined(note) } } };
  }
  const verbs = verbsOf(table.system);
  const verb =
    verbs.find(({ word }) => isKeyword(first, word)) ??
    unknownVerb(
      first.text,
      [...verbs, ...LOG_WORDS].map(({ word }) => word).filter((word) => !isKeyword(first, word)),
    );
  const [rest, inputs] = verb.prose ? [words, { faces: [], answers: [] }] : takeInputs(words);
  return { command: verb.read(rest, table), ...inputs };
}

/** Reads one line of the command language, or refuses it with the reason. */
export function parseLine(line: string, table: Table): Instruction {
  const words = splitWords(line);
  requireClosedQuotes(line);
  const [first, second, ...rest] = words;
  if (!first) return { kind: 'blank' };
  if (isKeyword(first, 'undo', 'redo')) {
    requireNothing(words.slice(1));
    return { kind: isKeyword(first, 'undo') ? 'undo' : 'redo' };
  }
  if (isKeyword(first, 'amend')) {
    const number = readNumber('The step to amend', second?.text ?? '', 1, Number.MAX_SAFE_INTEGER);
    return { kind: 'amend', number, read: (then) => readPlay(rest, then) };
  }
  return { kind: 'play', ...readPlay(words, table) };
}
