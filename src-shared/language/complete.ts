import type { FormField } from '../forms/fields';
import { hasHp, SIDES } from '../model/creature';
import { healthWords } from '../rules/health-words';
import { normalized } from '../util/text';
import type { Table, Verb } from './verb';
import { LOG_WORDS, verbsOf } from './verbs';
import { isKeyword, LONGEST_LINE, quotedIfNeeded, splitWords, type Word } from './words';

export interface Completion {
  label: string;
  hint: string;
  /** The whole line once this is taken. */
  line: string;
}

interface Candidate {
  word: string;
  /** The text that goes into the line, where that is not the word and a space. */
  insert?: string;
  hint: string;
}

/** Drops "overrule", "secretly" and "amend 10" from the front, leaving the command that they wrap. */
function innerCommand(words: readonly Word[]): readonly Word[] {
  if (isKeyword(words[0], 'overrule', 'secretly', 'publicly')) return innerCommand(words.slice(1));
  if (isKeyword(words[0], 'uphold') && isKeyword(words[2], 'but')) return innerCommand(words.slice(3));
  return isKeyword(words[0], 'amend', 'insert') && words.length > 1 ? innerCommand(words.slice(2)) : words;
}

function fieldCandidates(field: FormField, typed: string): Candidate[] {
  if (field.isRetired) return [];
  if (field.kind === 'toggle') return [{ word: field.key, hint: field.label }];
  if (field.kind === 'choice' && typed.includes('=')) {
    return field.choices.map(({ value, label }) => ({ word: `${field.key}=${value}`, hint: label }));
  }
  return [{ word: `${field.key}=`, insert: `${field.key}=`, hint: field.label }];
}

const quoted = (word: string, hint: string): Candidate => ({
  word,
  insert: `${quotedIfNeeded(word)} `,
  hint,
});

function argumentCandidates(verb: Verb, table: Table, typed: string): Candidate[] {
  const creatures = table.state.creatures.map((each) =>
    quoted(each.name, hasHp(each) ? healthWords(table.system).text(each) : ''),
  );
  return [
    ...(verb.names ? [...creatures, ...SIDES.map((word) => ({ word, hint: 'The whole side' }))] : []),
    ...(verb.keywords?.(table) ?? []).map((word) => quoted(word, '')),
    ...(verb.fields?.(table.system) ?? []).flatMap((field) => fieldCandidates(field, typed)),
  ];
}

/** The completions for the last word of a half-typed line. */
export function completionsOf(line: string, table: Table): Completion[] {
  if (line.length >= LONGEST_LINE) return [];
  const words = splitWords(`${line}\0`);
  const last = words.at(-1);
  if (!last?.text.endsWith('\0')) return [];
  const typed = normalized(last.text.slice(0, -1));
  const [first, ...before] = innerCommand(words.slice(0, -1));
  const verbs = verbsOf(table.system);
  const verb = verbs.find(({ word }) => isKeyword(first, word));

  let candidates: Candidate[] = verb ? argumentCandidates(verb, table, typed) : [];
  if (!first) candidates = [...verbs, ...LOG_WORDS].map(({ word, help }) => ({ word, hint: help }));
  const offered = (verb?.offers?.(table, before, typed) ?? []).map(({ word, hint }) => quoted(word, hint));
  return [...offered, ...candidates.filter(({ word }) => normalized(word).startsWith(typed))].map(
    ({ word, insert = `${word} `, hint }) => ({
      label: word,
      hint,
      line: line.slice(0, last.from) + insert,
    }),
  );
}

/** An example of the command that is being typed. */
export function exampleFor(line: string, table: Table): string | undefined {
  const words = line.length > LONGEST_LINE ? [] : splitWords(line);
  const [first = words[0]] = innerCommand(words);
  return [...verbsOf(table.system), ...LOG_WORDS].find(({ word }) => isKeyword(first, word))?.example;
}
