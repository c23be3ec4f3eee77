import { uniq } from 'es-toolkit';
import { distance } from 'fastest-levenshtein';
import { Refusal } from '../util/refusal';
import { mistypedWord } from '../util/spelling';
import { normalized, oneOf } from '../util/text';

const MOST_SUGGESTIONS = 4;

/** Two swapped letters are two edits, so only the shortest words are held to one. */
const mostEditsIn = ({ length }: string): number => (length < 4 ? 1 : length < 9 ? 2 : 3);

/** A name may be typed by its first word, or by any start, which counts as one edit more. */
const editsBetween = (typed: string, known: string): number =>
  Math.min(
    distance(typed, known),
    distance(typed, known.split(' ')[0] ?? ''),
    distance(typed, known.slice(0, typed.length)) + 1,
  );

/** The known words that are nearest to a text, where any is near at all. */
export function closestTo(text: string, known: readonly string[]): string[] {
  const typed = normalized(text);
  const scored = uniq(known).map((word) => ({ word, edits: editsBetween(typed, normalized(word)) }));
  const fewest = scored.reduce((least, { edits }) => Math.min(least, edits), mostEditsIn(typed));
  const closest = scored.filter(({ edits }) => edits === fewest).map(({ word }) => word);
  const mistyped = mistypedWord(text, known);
  return mistyped ? [mistyped] : closest.slice(0, MOST_SUGGESTIONS);
}

/** A refusal that already says what may have been meant, so that no second guess is added to it. */
export class Suggestion extends Refusal {}

/** A refusal of a name that several creatures or things answer to, which lists them. */
export class Ambiguity extends Refusal {}

/** Refuses, and ends the reason with the suggestion where there is one. */
export function refuseSuggesting(reason: string, suggestion: string): never {
  throw suggestion ? new Suggestion(reason + suggestion) : new Refusal(reason);
}

/** The sentence that ends a refusal, or nothing where no known word is close. */
export function didYouMean(text: string, known: readonly string[]): string {
  const closest = closestTo(text, known);
  return closest.length > 0 ? ` Did you mean ${oneOf(closest)}?` : '';
}

/** The one of these names that the text is, or starts. */
export function pick(names: readonly string[], text: string, lacking: string): string {
  const starting = names.filter((name) => text !== '' && normalized(name).startsWith(normalized(text)));
  const found =
    starting.find((name) => normalized(name) === normalized(text)) ?? (starting.length === 1 && starting[0]);
  if (found) return found;
  if (starting.length > 1) throw new Ambiguity(`“${text}” could be ${oneOf(starting)}.`);
  return refuseSuggesting(`${lacking} “${text}”.`, didYouMean(text, names));
}
