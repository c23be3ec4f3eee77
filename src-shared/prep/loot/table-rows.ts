/** Finds a table's row of headings, and parts each line below it into its leading number and its text. */
import type { Coins } from '../../rules/system/purse';
import { allOf, normalized } from '../../util/text';
import { headingOf, type TableLine } from './table-cells';
import { coinNamed, sumIn, worthIn } from '../../features/inventory/printed-coins';
import { DATE, FACES } from './table-faces';
import { startsWithUnit } from './table-prizes';

export interface RowText {
  line: number;
  /** Its faces or its weight, where it has either. */
  lead?: string;
  text: string;
}

/** A line, with the number at its start and the mark that follows that. A cell's edge is a tab. */
export interface CandidateRow extends RowText {
  mark?: string;
  whole: string;
}

const LEAD_CELL = new RegExp(String.raw`^(${DATE}|\d+(?:[.,]\d+)? ?%|${FACES})(?:[.,]0+|[.:)])?$`, 'i');
const LEAD = new RegExp(
  String.raw`^[([]?(\d+(?:\.\d+)?%|${FACES})(?:\s*([:)\]]|\.(?!\d)|[-–—=](?=\s))\s*|\s+|$)`,
  'i',
);
const BULLET = /^[-*•◦▪·–]\s+/;
const BOLD = /(?<=^|\s)\*\*([\p{L}\d][^*]*)\*\*(?=[\s.:,]|$)/gu;
const EMPTY = /^(?:[-–—]*|\.{3,})$/;
/** The dots that lead the eye across a printed page. */
const LEADER = /\s*(?:(?:[.·_] ?){4,}|…{2,})\s*|(?<=\d) (?:\.{3}|…) ?/;
const DASHED = /^(\d+) [-–—] (.*)$/;
const TOP_LINES = 30;
const COUNTED_DICE = /^\d+d\d/i;

/** A bare number takes its coin from a heading such as "Value (gp)". */
function priceIn(cell: string, heading: string, coins: Coins): string | undefined {
  const coin = /\((.*)\)/.exec(heading)?.[1] ?? '';
  if (worthIn(cell, coins)) return cell;
  if (headingOf(heading) === 'worth' && COUNTED_DICE.test(cell))
    return [cell, `${cell} ${normalized(coin)}`].find((price) => sumIn(price, coins));
  if (!coinNamed(coin, coins) || !/^\d[\d.,' ]*(?:e\+\d+)?$/i.test(cell)) return undefined;
  const isFormatted = /^\d+\.00?$|e/i.test(cell);
  return `${isFormatted ? Number(cell) : cell} ${normalized(coin)}`;
}

/** The cells beside a row's faces, as one row in the form in which a DM would type it. */
function rowText(cells: readonly string[], headings: readonly string[], coins: Coins): string {
  const found = { count: '', thing: '', worth: '', sums: [] as string[], notes: [] as string[] };
  for (const [at, cell] of cells.entries()) {
    const heading = headings[at] ?? '';
    const kind = headingOf(heading);
    const price = priceIn(cell, heading, coins);
    if (EMPTY.test(cell)) continue;
    if (coinNamed(heading, coins) && /\d/.test(cell))
      found.sums.push(worthIn(cell, coins) ? cell : `${cell} ${heading}`);
    else if (kind === 'count') found.count = cell === '1' ? '' : `${cell} `;
    else if (price && !found.worth && (kind === 'worth' || (found.thing && !heading)))
      found.worth = ` (${price})`;
    else if (!found.thing && kind !== 'worth') found.thing = cell;
    else found.notes.push(heading && kind !== 'note' ? `${heading}: ${cell}` : cell);
  }
  const { count, thing, worth, sums, notes } = found;
  const given = [...sums, ...(thing ? [count + thing + worth] : [])].join('; ');
  const isDashed = cells.some(Boolean) && cells.every((cell) => EMPTY.test(cell));
  return isDashed ? 'nothing' : [given, notes.join(' · ')].filter(Boolean).join(' | ');
}

function fromText(line: number, source: string): CandidateRow {
  const whole = source
    .replace(BULLET, '')
    .replace(BOLD, '$1')
    .replace(LEADER, (dots: string, at: number, all: string) => {
      if (LEAD_CELL.test(all.slice(0, at))) return '. ';
      return /\d/.test(all.charAt(at + dots.length)) ? ' – ' : dots;
    });
  const [led = '', lead, mark = ' '] = LEAD.exec(whole) ?? [];
  return lead === undefined
    ? { line, whole, text: whole }
    : { line, whole, lead, mark, text: whole.slice(led.length) };
}

/** Looks again at the leading numbers that mean something else beside their neighbours. */
function inContext(candidates: readonly CandidateRow[]): CandidateRow[] {
  const dashed = candidates.filter(({ mark = ' ', lead = '' }) => '-–—'.includes(mark) && /^\d+$/.test(lead));
  const faces = candidates.flatMap(({ lead, whole }) => (lead ? Number(DASHED.exec(whole)?.[1]) : []));
  const areDashed =
    dashed.length * 2 > candidates.length || (faces.length > 1 && faces.every((face, at) => face === at + 1));
  return candidates.map((candidate, at) => {
    const { line, whole, lead = '', mark, text } = candidate;
    if (mark !== ' ') return candidate;
    // Among rows such as "1 - Comb", "2 - 50 gold" has no range.
    const [, face, rest = ''] = DASHED.exec(whole) ?? [];
    if (face && areDashed) return { line, whole, lead: face, mark: '-', text: rest };
    // "10 ft pole" has no face, unless the row before it has 9.
    const before = /\d+$/.exec(candidates[at - 1]?.lead ?? '0')?.[0];
    return startsWithUnit(text) && parseInt(lead) !== Number(before) + 1
      ? { line, whole, text: whole }
      : candidate;
  });
}

function fromCells({ line, cells }: TableLine, headings: readonly string[], coins: Coins): CandidateRow {
  const kinds = headings.map(headingOf);
  const faces = kinds.findIndex((kind) => kind === 'faces' || kind === 'from');
  const at = faces >= 0 ? faces : Math.max(0, kinds.indexOf('chance'));
  const hasEnd = kinds[at] === 'from' && kinds[at + 1] === 'to';
  const cell = hasEnd && cells[at + 1] ? `${cells[at]}-${cells[at + 1]}` : (cells[at] ?? '');
  const isFraction = kinds[at] === 'chance' && /^\d*[.,]\d+$/.test(cell);
  const lead = kinds[at] === 'count' ? undefined : LEAD_CELL.exec(isFraction ? `${cell}%` : cell)?.[1];
  const rest = cells.map((each, place) => (place === at || (hasEnd && place === at + 1) ? '' : each));
  if (lead !== undefined) {
    const text = rowText(rest, headings, coins);
    return { line, whole: text, lead, mark: '\t', text };
  }
  const whole = cells.length === 1 ? cells.join('') : rowText(cells, headings, coins);
  return kinds.includes('count') ? { line, whole, text: whole } : fromText(line, whole);
}

/** How many of a line's cells are headings. "Torch, 1d4" has none where other lines also have dice in that column. */
function headingsIn(line: TableLine, lines: readonly TableLine[], coins: Coins): number {
  const { cells } = line;
  if (cells.length < 2 || cells.some((cell) => worthIn(cell, coins))) return 0;
  if (LEAD_CELL.test(cells[0] ?? '') || (cells.length === 2 && LEAD_CELL.test(cells[1] ?? ''))) return 0;
  const isCount = (cell: string, at: number): boolean =>
    COUNTED_DICE.test(cell) &&
    lines.some((other) => other.cells.join() !== cells.join() && COUNTED_DICE.test(other.cells[at] ?? ''));
  return cells.filter((cell, at) => headingOf(cell) && !isCount(cell, at)).length;
}

/** The place of the line with the most headings above the first numbered row, or -1. */
function headingPlace(lines: readonly TableLine[], coins: Coins): number {
  const firstLed = lines.findIndex(({ cells: [first = ''] }) => LEAD_CELL.test(first) || LEAD.test(first));
  const counts = lines
    .slice(0, firstLed < 0 ? 5 : Math.min(firstLed, TOP_LINES))
    .map((line) => headingsIn(line, lines, coins));
  return counts.indexOf(Math.max(1, ...counts));
}

/** How many columns from the left hold ranges of faces, as Minor, Medium and Major do in one printed table. */
function faceColumns(body: readonly TableLine[], headings: readonly string[], coins: Coins): number {
  return headings.findIndex((heading, at) => {
    const cells = body.map((line) => line.cells[at] ?? '').filter((cell) => !EMPTY.test(cell));
    const isOther = (headingOf(heading) ?? 'faces') !== 'faces' || coinNamed(heading, coins);
    return isOther || !cells.every((cell) => LEAD_CELL.test(cell)) || !cells.some((cell) => /\D/.test(cell));
  });
}

/** Books print a long table in several pairs of columns, side by side. */
function sideBySide(lines: readonly TableLine[], headings: readonly string[], coins: Coins): CandidateRow[] {
  const repeats = headings.flatMap((heading, at) =>
    at > 0 && heading === headings[0] && headingOf(heading) === 'faces' ? at : [],
  );
  return [0, ...repeats].flatMap((start, nth) =>
    lines
      .map(({ line, cells }) => ({ line, cells: cells.slice(start, repeats[nth]) }))
      .filter(({ cells }) => cells.some(Boolean))
      .map((line) => fromCells(line, headings.slice(start, repeats[nth]), coins)),
  );
}

export interface Rows {
  /** The row of headings, if there is one. */
  top?: TableLine;
  candidates: CandidateRow[];
  warnings: string[];
}

export function rowsIn(lines: readonly TableLine[], coins: Coins): Rows {
  const place = headingPlace(lines, coins);
  const top = lines[place];
  const headings = top?.cells ?? [];
  const body = lines.slice(place + 1).filter(({ cells }) => cells.join() !== headings.join());
  const warnings = lines
    .slice(0, Math.max(0, place))
    .filter(({ cells }) => cells.filter(Boolean).length > 1)
    .map(({ line }) => `Line ${line} is left out: it is above the headings.`);

  const spare = headings.slice(1, Math.max(1, faceColumns(body, headings, coins)));
  if (spare.length > 0)
    warnings.push(
      `Only the faces under “${headings[0]}” are used. For ${allOf(spare.map((each) => `“${each}”`))}, make another table with that column first.`,
    );
  const other = headings.findIndex(
    (heading, at) =>
      at > 1 && heading === headings[0] && headingOf(heading) === 'faces' && headings[at + 1] !== headings[1],
  );
  if (other >= 0)
    warnings.push(
      `Another table starts at column ${other + 1}, and is left out. Give it a table of its own.`,
    );
  const kept = (cells: readonly string[]): string[] =>
    cells.slice(0, other < 0 ? undefined : other).toSpliced(1, spare.length);
  const narrowed = body.map(({ line, cells }) => ({ line, cells: kept(cells) }));
  return { top, candidates: inContext(sideBySide(narrowed, kept(headings), coins)), warnings };
}
