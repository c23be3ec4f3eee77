/** Puts hard-wrapped lines together again. */

import { SPELL_ROW } from './entry-start';
import { endsSentence, unwrapped, type Line } from './lines';

/** No page is this wide, so text with a longer line has not been wrapped. */
const WIDEST_PAGE = 135;
const NUMBERED = /^\d{1,2}(?:[-–]\d{1,2})?[.:)] \p{Lu}/u;

export const widthOf = (lines: readonly Line[]): number =>
  lines.reduce((widest, { text, isMargin }) => (isMargin ? widest : Math.max(widest, text.length)), 0);

/** Whether the line before stopped although the first word of this one would have fitted within this share of the width. */
export const stopsShort = (before: Line, line: Line, width: number, share: number = 0.8): boolean =>
  width > WIDEST_PAGE || before.text.length + (`${line.text} `.indexOf(' ') + 1) < width * share;

export function startsParagraph(before: Line, line: Line, width: number): boolean {
  if (line.isItem || line.heading || before.heading || SPELL_ROW.test(line.text)) return true;
  if (/^(?:At Higher Levels|Using a Higher-Level)/.test(line.text)) return true;
  if (/^\p{Ll}/u.test(line.text)) return false;
  const hasEnded = (endsSentence(before.text) && !/\bft\.$/.test(before.text)) || before.text.endsWith(':');
  if (!hasEnded) return line.isApart && width > WIDEST_PAGE;
  if (
    /^(?:Hit|Miss|Failure|Success)\b[^.]{0,12}:/.test(line.text) ||
    /(?:Hit|Attack|Roll|Throw|Failure|Success):$/.test(before.text)
  )
    return false;
  return line.isApart || NUMBERED.test(line.text) || stopsShort(before, line, width);
}

export function paragraphsOf(lines: readonly Line[], width: number = widthOf(lines)): string[] {
  const paragraphs: string[][] = [];
  for (const [at, line] of lines.entries()) {
    const before = lines[at - 1];
    if (!before || startsParagraph(before, line, width)) paragraphs.push([]);
    paragraphs.at(-1)?.push(line.text);
  }
  return paragraphs.map(joined);
}

/** Only the last line is looked at for each join, so that a paragraph of any length takes linear time. */
function joined(texts: readonly string[]): string {
  const done: string[] = [];
  let last = '';
  for (const text of texts) {
    const both = unwrapped(last, text);
    done.push(both.slice(0, both.length - text.length));
    last = text;
  }
  return done.join('') + last;
}
