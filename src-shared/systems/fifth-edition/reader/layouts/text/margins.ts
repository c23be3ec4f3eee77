/** Finds the page numbers and running heads that come along when text is copied from a book. */

import { SPELL_ROW } from './entry-start';
import { blockLabelsIn, isKindLine, isLevelLine, sectionHeaded, spellLabelsIn } from './labels';
import { isHeadline, type Line } from './lines';
import { isScoreLine } from './scores';

const PAGE_NUMBER = /^(?:(?:page |p\. ?)?\d{1,4}(?: of \d{1,4})?|[-–—] ?\d{1,4} ?[-–—])$/i;
const NOTICE = /^(?:not for resale\b|permission granted to\b|©|copyright\b|chapter \d+ ?[|:])/i;
const LONGEST_HEAD = 80;
const LEAST_REPEATS = 3;

/** A line's words without its page number, if it could be a running head. */
function headIn({ text, heading, lead, isItem }: Line): string | undefined {
  if (text.length > LONGEST_HEAD || heading || lead || isItem) return undefined;
  const words = text.replace(/^\d{1,4} (?:[|•·–—-] )?|(?: [|•·–—-])? (?:page )?\d{1,4}$/i, '');
  const isOther =
    !isHeadline(words.replace(/\d\.\d|: /, ' ')) ||
    /[+(),]/.test(words) ||
    SPELL_ROW.test(text) ||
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
    const [before = '', after = ''] = [lines[at - 1]?.text, lines[at + 1]?.text];
    const isInTable = /^\d|\|/.test(before) || /^\d|\|/.test(after);
    const isRepeated = count >= LEAST_REPEATS && !/[,:]$/.test(before);
    const isPhrase = head?.includes(' ') && (head === line.text ? isRepeated : isRepeated || !isInTable);
    const isNumbered =
      isNumber(at - 1) || isNumber(at + 1) || (head !== line.text && isRepeated && !isInTable);
    const isHead = head !== undefined && (isPhrase || isNumbered);
    line.isMargin = isHead || isNumber(at) || NOTICE.test(line.text);
  }
}
