/** Finds the page numbers and running heads that come along when text is copied from a book. */

import { blockLabelsIn, isKindLine, isLevelLine, sectionHeaded, spellLabelsIn } from './labels';
import { isHeadline, type Line } from './lines';
import { isScoreLine } from './scores';

const PAGE_NUMBER = /^(?:page |p\. ?|[-–—] ?)?\d{1,4}(?: of \d{1,4}| ?[-–—])?$/i;
const NOTICE = /^(?:not for resale\b|permission granted to\b|©|copyright\b|chapter \d+ ?[|:])/i;
const LONGEST_HEAD = 80;
const LEAST_REPEATS = 3;

/** A line's words without its page number, if it could be a running head. */
function headIn({ text, heading, lead, isItem }: Line): string | undefined {
  if (text.length > LONGEST_HEAD || heading || lead || isItem) return undefined;
  const words = text.replace(/^\d{1,4} (?:[|•·–—-] )?|(?: [|•·–—-])? (?:page )?\d{1,4}$/i, '');
  const isOther =
    !isHeadline(words.replace(/\d\.\d|: /, ' ')) ||
    /[+(,]/.test(words) ||
    sectionHeaded(text) ||
    isKindLine(text) ||
    isLevelLine(text) ||
    isScoreLine(text) ||
    blockLabelsIn(text).length + spellLabelsIn(text).length > 0 ||
    /\b(?:DC|Perception)\b/i.test(words);
  return isOther ? undefined : words;
}

/** A running head comes again and again, or stands beside a page number. */
export function markMargins(lines: readonly Line[]): void {
  const heads = lines.map(headIn);
  const counts = new Map<string | undefined, number>();
  for (const head of heads) counts.set(head, (counts.get(head) ?? 0) + 1);
  const isNumber = (at: number): boolean =>
    PAGE_NUMBER.test(lines[at]?.text ?? '') && !/\bDC$|[+(]$/.test(lines[at - 1]?.text ?? '');
  for (const [at, line] of lines.entries()) {
    const head = heads[at];
    const count = counts.get(head) ?? 0;
    const isHead =
      head !== undefined &&
      (count >= LEAST_REPEATS || head !== line.text || isNumber(at - 1) || isNumber(at + 1));
    line.isMargin = isHead || isNumber(at) || NOTICE.test(line.text);
  }
}
