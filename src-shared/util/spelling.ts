import { normalized } from './text';

/** A shorter word is too easily another word with one letter gone. */
const SHORTEST_CHECKED = 4;

/** Every way to drop one letter of a word, double one, or swap two neighbours. */
const slipsOf = (word: string): string[] =>
  Array.from({ length: word.length }, (_, at) => {
    const before = word.slice(0, at);
    return [
      before + word.slice(at + 1),
      before + word.charAt(at) + word.slice(at),
      before + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
    ];
  }).flat();

/**
 * The known word that a text is a plain mistyping of. It is for places where the DM may also make a word up, so a changed
 * letter does not count: "masked" is not a mistake for "marked".
 */
export function mistypedWord(text: string, known: readonly string[]): string | undefined {
  const typed = normalized(text);
  if (known.some((word) => normalized(word) === typed)) return undefined;
  return known.find((word) => word.length >= SHORTEST_CHECKED && slipsOf(normalized(word)).includes(typed));
}
