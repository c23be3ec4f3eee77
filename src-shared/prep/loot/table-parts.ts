/** Cuts a text that holds several roll tables, such as a page of notes, into one text for each. */
import type { Coins } from '../../rules/system/purse';
import { spansOf } from './table-faces';
import { layoutOf, type TableLayout } from './table-layout';

export interface TableText {
  /** The number of its first line in the whole text. */
  line: number;
  /** Its Markdown heading, if it has one. */
  title?: string;
  text: string;
}

/** A text with more has too many rows, and is left whole so that it is refused quickly. */
const MOST_OPENINGS = 1000;
const MARKDOWN_RULE = /^\|?[ :]*-+[ :]*\|[-:| ]*$/;
const DICE_FIRST = /^["*]*(?:\d*d(?:\d+|%)|roll)(?![\p{L}\d])/iu;
const TITLE = /^#+ +(\S.*)/;

const hasGrid = (lines: readonly string[], at: number): boolean =>
  MARKDOWN_RULE.test(lines[at + 1] ?? '') ? /\p{L}/u.test(lines[at] ?? '') : /^\{\|/.test(lines[at] ?? '');

/** The words above a table are its own, back to their Markdown heading or the empty line after the last row. */
function startOf(lines: readonly string[], opening: number, earliest: number): number {
  const above = lines.slice(earliest, opening);
  const lastRow = above.findLastIndex((line) =>
    /^\W*\d/.test(line) ? !TITLE.test(line) : line.includes('|'),
  );
  const first = (isStart: (line: string) => boolean): number =>
    above.findIndex((line, at) => at > lastRow && isStart(line));
  const starts = [first((line) => TITLE.test(line)), first((line) => line.trim() === '')];
  return earliest + (starts.find((at) => at >= 0) ?? above.length);
}

const facesOf = ({ isFaced, entries }: TableLayout): number[] =>
  isFaced ? spansOf(entries.flatMap(({ lead }) => lead ?? [])).map(({ from }) => from) : [];

export function partsOf(text: string, coins: Coins): TableText[] {
  const lines = text.split('\n');
  const openings = [...lines.keys()].filter((at) => hasGrid(lines, at) || DICE_FIRST.test(lines[at] ?? ''));
  if (openings.length > MOST_OPENINGS) return [{ line: 1, text }];
  const starts = [0, ...openings.map((at, nth) => startOf(lines, at, (openings[nth - 1] ?? -1) + 1))];
  const cuts = [0];
  let before: TableLayout | undefined;
  for (const [nth, start] of starts.entries()) {
    const layout = layoutOf(lines.slice(start, starts[nth + 1]).join('\n'), coins);
    const opening = openings[nth - 1] ?? -1;
    // Words above the first table are no table of their own.
    if (layout.entries.length === 0 || (nth === 0 && !layout.isFaced)) continue;
    const last = before && facesOf(before).at(-1);
    const next = facesOf(layout)[0];
    // Where the faces go on rising, the heading was only printed again on a new page.
    const isNew = last !== undefined && next !== undefined ? next <= last : before && hasGrid(lines, opening);
    if (isNew) cuts.push(start);
    if (layout.isFaced || hasGrid(lines, opening)) before = layout;
  }
  return cuts.map((cut, nth) => {
    const own = lines.slice(cut, cuts[nth + 1]);
    const title = own.flatMap((line) => TITLE.exec(line)?.[1] ?? [])[0];
    return { line: cut + 1, title, text: own.join('\n').trimEnd() };
  });
}
