/** The command language turns a typed line into a command, or into an instruction about the log, such as `undo`. */

import type { TypedFace } from '../dice/typed';
import type { DisputeEvent } from '../engine/disputes';
import { readTags, tagged } from '../features/campaign/notes';
import { readNumber } from '../forms/fields';
import type { Command } from '../rules/registered';
import { refuse } from '../util/refusal';
import { normalized } from '../util/text';
import { withGroups } from './creatures';
import { requireNothing } from './options';
import { LAST_STEP } from './secret-verbs';
import { didYouMean } from './suggest';
import type { Table, Verb } from './verb';
import { LOG_WORDS, verbsOf } from './verbs';
import { isKeyword, joined, requireClosedQuotes, splitAt, splitWords, takeInputs, type Word } from './words';

export interface Play {
  command: Command;
  /** The typed faces, in the order that the rules ask for them. */
  faces: TypedFace[];
  answers: string[];
}

/** The reason and tags that a line gives for the rulings book. */
interface Grounds {
  why: string;
  tags: string[];
}

/**
 * A line that edits the past. Its names mean what they meant at that step, so the caller finds the step and then calls
 * `read`. A null `play` removes the step.
 */
export interface Rewrite {
  kind: 'amend' | 'insert' | 'amends';
  number: number;
  read(table: Table): Grounds & { play: Play | null };
}

export type Instruction =
  | { kind: 'blank' }
  | { kind: 'undo' }
  | { kind: 'redo' }
  | { kind: 'rewind'; number: number }
  | ({ kind: 'dispute'; type: DisputeEvent['type']; number: number } & Grounds)
  | ({ kind: 'play' } & Play)
  | ({ kind: 'auto' } & Omit<Play, 'command'>)
  | Rewrite;

function unknownVerb(text: string, known: readonly string[]): never {
  if (normalized(text) === 'campaign') refuse('“campaign” belongs on the first line of a script.');
  if (LOG_WORDS.some(({ word }) => word === normalized(text)))
    refuse(`“${text}” makes no step of its own, so it can only start a line.`);
  return refuse(`There is no command called “${text}”.${didYouMean(text, known)}`);
}

/** Takes "tags=cover, range" off the end of a line. */
function takeTags(words: readonly Word[]): [Word[], string[]] {
  const at = words.findIndex(({ text, quoted }) => !quoted && /^tags?=/i.test(text));
  return at < 0
    ? [[...words], []]
    : [words.slice(0, at), readTags(joined(words.slice(at)).replace(/^\w+=/, ''))];
}

function takeGrounds(words: readonly Word[]): [Word[], Grounds] {
  const [untagged, tags] = takeTags(words);
  const [rest, why = []] = splitAt(untagged, 'because');
  return [rest, { why: joined(why), tags }];
}

function verbFor(first: Word | undefined, { system }: Table): Verb | undefined {
  if (!first || first.quoted) return undefined;
  const typed = normalized(first.text);
  return verbsOf(system).find(({ word }) => word === typed);
}

function readPlay([first, ...words]: readonly Word[], table: Table): Play {
  if (!first) refuse('Give a command.');
  if (isKeyword(first, 'overrule')) {
    if (isKeyword(words[0], 'overrule')) refuse('Say “overrule” once.');
    const [inner, { why, tags }] = takeGrounds(words);
    const play = readPlay(inner, table);
    return { ...play, command: { ...play.command, overrule: { note: why }, ...tagged(tags) } };
  }
  if (isKeyword(first, 'secretly', 'publicly')) {
    if (
      words
        .slice(0, 2)
        .some(
          (word, at) =>
            isKeyword(word, 'secretly', 'publicly') && (at === 0 || isKeyword(words[0], 'overrule')),
        )
    )
      refuse('Say “secretly” or “publicly” once.');
    const play = readPlay(words, table);
    return { ...play, command: { ...play.command, secret: isKeyword(first, 'secretly') } };
  }
  // “4 gob” is how the Add panel takes it.
  if (/^\d+$/.test(first.text) && words.length > 0)
    return readPlay([{ ...first, text: 'add' }, first, ...words], table);
  const verb =
    verbFor(first, table) ??
    unknownVerb(
      first.text,
      [...verbsOf(table.system), ...LOG_WORDS]
        .map(({ word }) => word)
        .filter((word) => !isKeyword(first, word)),
    );
  if (verb.prose) {
    const [prose, tags] = takeTags(words);
    return { command: { ...verb.read(prose, table), ...tagged(tags) }, faces: [], answers: [] };
  }
  const [rest, inputs] = takeInputs(words);
  return { command: withGroups(verb.read(rest, table)), ...inputs };
}

function readRewrite(
  kind: Rewrite['kind'],
  words: readonly Word[],
  table: Table,
): ReturnType<Rewrite['read']> {
  // A note keeps every "because" of its own, and an overruling shares its reason with the amendment.
  if (verbFor(words[0], table)?.prose || isKeyword(words[0], 'overrule')) {
    const play = readPlay(words, table);
    return { play, why: play.command.overrule?.note ?? '', tags: play.command.tags ?? [] };
  }
  const [rest, grounds] = takeGrounds(words);
  const removing = kind === 'amend' && isKeyword(rest[0], 'nothing');
  if (removing) requireNothing(rest.slice(1));
  return { play: removing ? null : readPlay(rest, table), ...grounds };
}

function oneOfWords<Name extends string>({ text, quoted }: Word, ...names: Name[]): Name | undefined {
  const typed = normalized(text);
  return quoted ? undefined : names.find((name) => name === typed);
}

/** Reads one line of the command language, or refuses it with the reason. */
export function parseLine(line: string, table: Table): Instruction {
  const words = splitWords(line);
  requireClosedQuotes(line);
  const [first, second, ...rest] = words;
  if (!first) return { kind: 'blank' };
  const travel = oneOfWords(first, 'undo', 'redo');
  if (travel) {
    requireNothing(words.slice(1));
    return { kind: travel };
  }
  if (isKeyword(first, 'auto')) {
    const [extra, inputs] = takeInputs(words.slice(1));
    requireNothing(extra);
    return { kind: 'auto', ...inputs };
  }
  const word = oneOfWords(first, 'amend', 'insert', 'rewind', 'contest', 'withdraw', 'uphold');
  if (!word) return { kind: 'play', ...readPlay(words, table) };

  const number = readNumber(`The step after “${word}”`, second?.text ?? '', 1, LAST_STEP);
  if (word === 'amend' || word === 'insert')
    return { kind: word, number, read: (then) => readRewrite(word, rest, then) };
  if (word === 'rewind') {
    requireNothing(rest);
    return { kind: word, number };
  }
  if (word === 'uphold' && isKeyword(rest[0], 'but'))
    return { kind: 'amends', number, read: (now) => readRewrite('amends', rest.slice(1), now) };
  const [extra, grounds] = takeGrounds(rest);
  requireNothing(extra);
  return { kind: 'dispute', type: word, number, ...grounds };
}
