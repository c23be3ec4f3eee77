/** Splits text into lines without markup, each of which remembers what its markup said. */

import { refuse } from '../../../../../util/refusal';
import { withCommas } from '../../../../../util/text';
import { MOST_LINES } from '../draft/limits';
import { BULLET, LINE_BREAK, SMALL_WORDS, withOnlyEmphasis, withoutEmphasis } from '../draft/plain';

export interface Line {
  /** From 1, in the text as it was given. */
  number: number;
  text: string;
  /** The level of a Markdown heading, or else 0. */
  heading: number;
  /** The words in bold or italics that it starts with. */
  lead: string;
  isItem: boolean;
  /** An empty line or a rule stands before it. */
  isApart: boolean;
  /** A quotation or one of Homebrewery's frames ended before it. */
  isAfterFrame: boolean;
  /** It looks like a page number or a running head. */
  isMargin: boolean;
}

export const rawLinesOf = (text: string): string[] => {
  const lines = text.split(/\r\n|[\n\r]/, MOST_LINES + 1);
  if (lines.length > MOST_LINES)
    refuse(`It has more than ${withCommas(MOST_LINES)} lines, the most that Retcon reads.`);
  return lines;
};

const NO_WORDS = /^(?:[-_*=:|~+ ]{3,}|[:*|]*|\\(?:page|column)\w*|\[![\w-]+\][+-]?)$/;
const LEAD = /^(\*{1,3}) ?([^*]{1,160})\*{1,3}(?:([^*]{0,80}[.:])\*{1,2}(?= |$))?/;
const LONGEST_TITLE = 70;

/** Whether these words are capitalised as a title is. */
export function isTitle(words: string): boolean {
  const all = words.split(' ');
  return (
    /^["“'‘]?\p{Lu}/u.test(words) &&
    all.every((word) => !/^\p{Ll}/u.test(word) || SMALL_WORDS.has(word)) &&
    !SMALL_WORDS.has(all.at(-1) ?? '')
  );
}

/** Whether a line could be a heading in text that marks none. */
export const isHeadline = (text: string): boolean =>
  text.length <= LONGEST_TITLE && !/[.,;:]["”)]?$|[.:] /.test(text) && isTitle(text);

export const endsSentence = (text: string): boolean => /[.!?]["”'’)]?$/.test(text);

export function linesOf(raws: readonly string[]): Line[] {
  const lines: Line[] = [];
  let isApart = true;
  let isAfterFrame = false;
  let wasQuoted = false;
  let frames = 0;
  for (const [at, raw] of raws.entries()) {
    const isQuoted = /^\s*>/.test(raw);
    if (wasQuoted && !isQuoted && isApart && raw.trim()) isAfterFrame = true;
    if (isQuoted || isApart) wasQuoted = isQuoted || (wasQuoted && !raw.trim());
    if (/^\s*\{\{(?!.*\}\})/.test(raw)) frames++;
    else if (raw.trim() === '}}' && frames > 0 && --frames === 0) isAfterFrame = true;

    for (const piece of raw.replace(/^[\s>]+/, '').split(LINE_BREAK)) {
      const marked = withOnlyEmphasis(piece.replace(/^<h([1-6])\b[^<>]*>/i, (_, n) => `${'#'.repeat(n)} `));
      if (NO_WORDS.test(marked)) {
        isApart = true;
        continue;
      }
      const [hashes = ''] = /^(?:#{1,6}(?!\d)|\[![\w-]+\][+-]?)/.exec(marked) ?? [];
      const isItem = BULLET.test(marked);
      const rest = marked.slice(hashes.length).replace(BULLET, '').trim();
      const [, , lead = '', leadEnd = ''] = LEAD.exec(rest) ?? [];
      const cells = rest.startsWith('|') ? rest.replace(/^\||\|$/g, '') : rest;
      const text = withoutEmphasis(cells.replace(/ ?:: ?/g, ' ').replace(/ #{1,6}$/, ''));
      if (!text) continue;
      lines.push({
        number: at + 1,
        text,
        heading: Math.min(hashes.length, 6),
        lead: withoutEmphasis(lead + (/^[^:]*\.$/.test(leadEnd) && !/[.:]$/.test(lead) ? leadEnd : '')),
        isItem: isItem || rest.startsWith('|'),
        isApart,
        isAfterFrame,
        isMargin: false,
      });
      isApart = false;
      isAfterFrame = false;
    }
  }
  return lines;
}

/** The hyphen after these is the word's own, and not the typesetter's. */
const KEEPS_HYPHEN = /(?:\d|\b(?:half|self|well|one|two|three|four|foot|feet|mile|higher))-$/i;

/** Joins a line that was wrapped to the text before it. */
export function unwrapped(before: string, line: string): string {
  if (before === '') return line;
  const end = before.slice(-12);
  if (/\S[–—/]$/.test(end)) return before + line;
  if (!/[\p{L}\d]-$/u.test(end) || /^(?:or|and) /.test(line)) return `${before} ${line}`;
  const isOwn =
    KEEPS_HYPHEN.test(end) || !/^\p{Ll}/u.test(line) || /^(?:like|undead|shaped|sized|level)\b/.test(line);
  return (isOwn ? before : before.slice(0, -1)) + line;
}
