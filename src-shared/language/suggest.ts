import { uniq } from 'es-toolkit';
import { distance } from 'fastest-levenshtein';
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

/** The sentence that ends a refusal, or nothing where no known word is close. */
export function didYouMean(text: string, known: readonly string[]): string {
  const closest = closestTo(text, known);
  return closest.length > 0 ? ` Did you mean ${oneOf(closest)}?` : '';
}
