import { refuse } from '../../util/refusal';
import { withCommas } from '../../util/text';
import { LONGEST_PROSE } from '../notes';
import { paragraphs } from '../prose';
import { splicesBetween } from '../text-diff';
import type { Loss } from './loss';

/** A cut that is shorter than this is a correction, unless it took nearly the whole text. */
const SHORTEST_PASSAGE = 80;
const SHORTEST_WHOLE_TEXT = 12;
const NEARLY_ALL = 0.9;
const LONGEST_NAME = 48;

/** One text of a `Thing`, such as a room's notes. */
export interface TextField<Thing> {
  /** Undefined where the thing no longer has this text. */
  read(thing: Thing): string | undefined;
  write(title: string, thing: Thing, text: string): void;
}

/** A cut may begin and end inside a word, where the text that replaced it happened to match. */
function wholeWords(text: string, start: number, end: number): string {
  let from = start;
  let to = end;
  const isInWord = (at: number): boolean => at > 0 && /^\S\S$/.test(text.slice(at - 1, at + 1));
  while (isInWord(from)) from--;
  while (isInWord(to)) to++;
  return text.slice(from, to).trim();
}

function nameOf(passage: string): string {
  const letters = [...passage.slice(0, 4 * LONGEST_NAME).replace(/\s+/g, ' ')];
  return `“${letters.slice(0, LONGEST_NAME).join('')}${letters.length > LONGEST_NAME ? '…' : ''}”`;
}

/**
 * The passages that an edit cut from a text. A passage goes back in its place if the text before it is unchanged, or
 * else at the end.
 */
export function lostText<Thing>(before: Thing, after: Thing, field: TextField<Thing>): Loss<Thing>[] {
  const old = field.read(before) ?? '';
  const shortest = Math.min(SHORTEST_PASSAGE, Math.max(SHORTEST_WHOLE_TEXT, old.length * NEARLY_ALL));
  return splicesBetween(old, field.read(after) ?? old)
    .filter(({ at, cut }) => cut >= shortest && old.slice(at, at + cut).trim() !== '')
    .map(({ at, cut, text: inserted }) => {
      const passage = wholeWords(old, at, at + cut);
      const cutText = old.slice(at, at + cut);
      return {
        kind: 'Text',
        name: nameOf(passage),
        text: passage,
        isBack: (thing) => field.read(thing)?.includes(cutText.trim()) ?? false,
        hasPlace: (thing) => field.read(thing) !== undefined,
        restore(title, thing) {
          const now = field.read(thing) ?? '';
          const isInPlace = inserted === '' && now.startsWith(old.slice(0, at));
          const text = isInPlace ? now.slice(0, at) + cutText + now.slice(at) : paragraphs(now, passage);
          if (text.length > LONGEST_PROSE)
            refuse(`With it, the text would be over ${withCommas(LONGEST_PROSE)} characters long.`);
          field.write(title, thing, text);
        },
      };
    });
}
