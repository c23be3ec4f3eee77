import { normalized } from '#shared/util/text';

const ENDING = '… ';

const lastPhraseOf = (line: string): string => line.slice(line.lastIndexOf(',') + 1);

/** Whether the line stops part of the way through this phrase. */
export function isBegun(line: string, phrase: string): boolean {
  const begun = normalized(lastPhraseOf(line));
  return begun !== '' && begun !== normalized(phrase) && normalized(phrase).startsWith(begun);
}

/** The line with one more phrase, which finishes what was begun of it, or ends the phrase before. */
export function withPhrase(line: string, phrase: string): string {
  const before = (isBegun(line, phrase) ? line.slice(0, -lastPhraseOf(line).length) : line).replace(
    /[\s,]+$/,
    '',
  );
  if (phrase.startsWith(ENDING)) return `${before} ${phrase.slice(ENDING.length)}`.trim();
  return before === '' ? phrase : `${before}, ${phrase}`;
}
