import { parseFaces, type TypedFace } from '../dice/typed';
import { refuse } from '../util/refusal';
import { normalized } from '../util/text';

export interface Word {
  /** The word without its quotes. */
  text: string;
  /** A quoted word is always a name or free text, never a keyword. */
  quoted: boolean;
  /** The word's offset in the line. */
  from: number;
}

export const LONGEST_LINE = 2000;

const QUOTED = /["“”][^"“”]*(?:["“”]|$)/.source;
const WORD = new RegExp(`#.*|(?:[^\\s"“”#]|${QUOTED})+`, 'g');
const QUOTES = /["“”]/g;

/** Splits a line at spaces outside quotes, and drops its comment. An open quote runs to the end of the line. */
export function splitWords(line: string): Word[] {
  if (line.length > LONGEST_LINE) refuse(`A line is at most ${LONGEST_LINE} characters long.`);
  const words: Word[] = [];
  WORD.lastIndex = 0;
  for (let match = WORD.exec(line); match; match = WORD.exec(line)) {
    const raw = match[0];
    if (raw.startsWith('#')) continue;
    const quote = raw.search(QUOTES);
    words.push({ text: quote < 0 ? raw : raw.replace(QUOTES, ''), quoted: quote === 0, from: match.index });
  }
  return words;
}

export function requireClosedQuotes(line: string): void {
  if (line.search(QUOTES) < 0) return;
  const code = (line.match(WORD) ?? []).filter((raw) => !raw.startsWith('#')).join('');
  if ((code.match(QUOTES)?.length ?? 0) % 2 === 1) refuse('A quote is opened and never closed.');
}

export const isKeyword = (word: Word | undefined, ...keywords: string[]): boolean =>
  word !== undefined && !word.quoted && keywords.includes(normalized(word.text));

export const joined = (words: readonly Word[]): string => words.map(({ text }) => text).join(' ');

/** Ends a sentence that says what is wanted with what was typed in its place, if anything was. */
export const butNot = (...words: (Word | undefined)[]): string => {
  const text = joined(words.filter((word) => word !== undefined));
  return text === '' ? '' : `, not “${text}”`;
};

export const quotedIfNeeded = (name: string): string =>
  /^[\p{L}][\p{L}\p{N}'’-]*$/u.test(name) ? name : `"${name}"`;

/** The words before a keyword, and those after it where it is there. */
export function splitAt(words: readonly Word[], ...keywords: string[]): [Word[], Word[] | undefined] {
  const at = words.findIndex((word) => isKeyword(word, ...keywords));
  return at < 0 ? [[...words], undefined] : [words.slice(0, at), words.slice(at + 1)];
}

/** Takes "dice 4,4,2" and "answers no yes" off the end of a line, in either order. */
export function takeInputs(words: readonly Word[]): [Word[], { faces: TypedFace[]; answers: string[] }] {
  const [rest, inputs] = splitAt(words, 'dice', 'answers');
  if (!inputs) return [rest, { faces: [], answers: [] }];
  const after = (keyword: string, until: string): Word[] => {
    const [, given] = splitAt(words, keyword);
    const [own] = splitAt(given ?? [], until);
    return given && own.length === 0
      ? refuse(
          `Give the ${keyword === 'dice' ? 'faces after “dice”, such as dice 4,4,2' : 'answers after “answers”, such as answers no'}.`,
        )
      : own;
  };
  return [
    rest,
    {
      faces: parseFaces(joined(after('dice', 'answers'))),
      answers: after('answers', 'dice').map(({ text }) => text.replace(/,$/, '')),
    },
  ];
}
