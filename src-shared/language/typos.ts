import { SIDES } from '../model/creature';
import { asRefused, reasonAgainst, refuse } from '../util/refusal';
import { normalized } from '../util/text';
import { closestTo, Suggestion } from './suggest';
import type { Table, Verb } from './verb';
import { takeInputs, type Word } from './words';

/** Each try reads the whole line again, so a very long line gets no suggestion. */
const MOST_WORDS_TRIED = 30;

function vocabularyOf(verb: Verb, table: Table): string[] {
  const options = (verb.fields?.(table.system) ?? []).flatMap((field) => {
    if (field.kind === 'choice')
      return field.choices.flatMap(({ value, aliases = [] }) => [value, ...aliases]);
    return field.kind === 'toggle' || (field.kind === 'number' && field.usual !== undefined) ? field.key : [];
  });
  const groups = verb.names ? [...SIDES, 'everyone', 'except'] : [];
  return [...(verb.keywords?.(table) ?? []), ...options, ...groups, 'dice', 'answers'];
}

/** One word of a refused line, and what makes the line readable when it is put in that word's place. */
function correctionOf(
  verb: Verb,
  words: readonly Word[],
  table: Table,
): { typed: string; meant: string } | undefined {
  const vocabulary = vocabularyOf(verb, table);
  const keys = (verb.fields?.(table.system) ?? []).map(({ key }) => key);
  for (const [at, word] of words.entries()) {
    if (word.quoted || /[\d=]/.test(word.text)) continue;
    // A key that has lost its equals sign, as in "hp 9".
    const keyed =
      keys.includes(normalized(word.text)) && /\d/.test(words[at + 1]?.text ?? '') ? [`${word.text}=`] : [];
    const meant = [...keyed, ...closestTo(word.text, vocabulary)].find(
      (text) => !reasonAgainst(() => verb.read(takeInputs(words.with(at, { ...word, text }))[0], table)),
    );
    if (meant) return { typed: word.text, meant };
  }
  return undefined;
}

/** The same verb, whose refusals also say what was likely meant. */
export const suggesting = (verb: Verb): Verb => ({
  ...verb,
  read(words, table) {
    try {
      return verb.read(words, table);
    } catch (error) {
      const { reason } = asRefused(error);
      const isOpen = words.length <= MOST_WORDS_TRIED && !(error instanceof Suggestion);
      const correction = isOpen && correctionOf(verb, words, table);
      if (!correction) throw error;
      const { typed, meant } = correction;
      return refuse(
        `${reason} Did you mean ${meant}${reason.includes(`“${typed}”`) ? '' : `, not “${typed}”`}?`,
      );
    }
  },
});
