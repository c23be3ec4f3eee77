/** Finds a table's heading and rows, and whether the numbers that lead the rows are faces, weights or counts. */
import type { Coins } from '../../play/purse';
import { folded } from '../../text';
import { headingOf, linesOf, type Line } from './table-cells';
import { coinNamed, sumIn, worthIn } from './table-coins';
import { DATE, FACES, namesDice, spansOf } from './table-faces';
import { startsWithUnit } from './table-prizes';

export interface Entry {
  line: number;
  /** Its faces or its weight, where it has either. */
  lead?: string;
  text: string;
}

export interface Layout {
  /** Whatever stands above the rows. It may name the dice. */
  heading: string;
  isFaced: boolean;
  entries: Entry[];
}

/** A line, with the number at its start and the mark that follows that. A cell's edge is a tab. */
interface Candidate extends Entry {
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
const EMPTY = /^[-–—]*$/;
/** Fewer rows than the smallest die has faces, numbered "1:", "2:" and "3:", are taken to be weighted. */
const SMALLEST_DIE = 4;
/** As many totals as 2d4 has. */
const FEWEST_TOTALS = 7;

/** A bare number takes its coin from a heading such as "Value (gp)". */
function priceIn(cell: string, heading: string, coins: Coins): string | undefined {
  const coin = /\((.*)\)/.exec(heading)?.[1] ?? '';
  if (worthIn(cell, coins)) return cell;
  if (!coinNamed(coin, coins) || !/^\d[\d.,' ]*(?:e\+\d+)?$/i.test(cell)) return undefined;
  const isFormatted = /^\d+\.00?$|e/i.test(cell);
  return `${isFormatted ? Number(cell) : cell} ${folded(coin)}`;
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

function fromText(line: number, source: string): Candidate {
  const whole = source.replace(BULLET, '').replace(BOLD, '$1');
  const [led = '', lead, mark = ' '] = LEAD.exec(whole) ?? [];
  return lead === undefined
    ? { line, whole, text: whole }
    : { line, whole, lead, mark, text: whole.slice(led.length) };
}

/** Looks again at the leading numbers that mean something else beside their neighbours. */
function inContext(candidates: readonly Candidate[]): Candidate[] {
  const dashed = candidates.filter(({ mark = ' ', lead = '' }) => '-–—'.includes(mark) && /^\d+$/.test(lead));
  return candidates.map((candidate, at) => {
    const { line, whole, lead = '', mark, text } = candidate;
    if (mark !== ' ') return candidate;
    // Among rows such as "1 - Comb", "2 - 50 gold" has no range.
    const [, face, rest = ''] = /^(\d+) [-–—] (\d.*)$/.exec(whole) ?? [];
    if (face && dashed.length * 2 > candidates.length)
      return { line, whole, lead: face, mark: '-', text: rest };
    // "10 ft pole" has no face, unless the row before it has 9.
    const before = /\d+$/.exec(candidates[at - 1]?.lead ?? '0')?.[0];
    return startsWithUnit(text) && parseInt(lead) !== Number(before) + 1
      ? { line, whole, text: whole }
      : candidate;
  });
}

function fromCells({ line, cells }: Line, headings: readonly string[], coins: Coins): Candidate {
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

const isHeadingRow = ({ cells }: Line): boolean =>
  !LEAD_CELL.test(cells[0] ?? '') &&
  (cells.length > 1 ? cells.some(headingOf) : headingOf(cells.join('')) === 'thing');

/** Books print a long table in several pairs of columns, side by side. */
function sideBySide(lines: readonly Line[], headings: readonly string[], coins: Coins): Candidate[] {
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

/** Whether these could be the faces of one die, with perhaps a gap or a slip among them. */
function countsUp(faces: readonly number[]): boolean {
  const [first = 0] = faces;
  const inStep = faces.filter(
    (face, at) => at > 0 && (face === first + at || face - 1 === faces[at - 1]),
  ).length;
  return inStep > 0 && inStep * 2 >= faces.length - 1 && (first <= 1 || inStep >= 3);
}

/** `titleCount` is the number of lines above the first that starts with a number. */
function hasFaces(rows: readonly Candidate[], titleCount: number, heading: string, coins: Coins): boolean {
  const led = rows.filter(({ lead }) => lead !== undefined);
  const leads = led.map(({ lead = '' }) => lead);
  const hasDice = namesDice(heading);
  const bare = (led.length > 1 ? unwrapped(rows) : rows).length - led.length + (hasDice ? 0 : titleCount);
  const isMostlyLed = led.length > 1 ? led.length >= bare : led.length === 1 && bare === 0;
  if (!isMostlyLed || leads.some((lead) => lead.endsWith('%'))) return false;

  const areMarked = (marks: string): boolean =>
    led.filter(({ mark = '' }) => marks.includes(mark)).length * 2 > led.length;
  if (leads.some((lead) => /\D/.test(lead)) || areMarked('.)]-–—')) return true;
  // "1 gold" and "2 gold" are sums, however well they count up.
  if (led.some(({ mark, text }) => mark === ' ' && coinNamed(text, coins))) return false;
  const faces = spansOf(leads).map(({ from }) => from);
  if (hasDice && faces.every((face, at) => face > (faces[at - 1] ?? -1))) return true;
  const isUnbroken = faces.every((face, at) => face === (faces[0] ?? 0) + at);
  const isWholeDie = isUnbroken && faces.length >= (faces[0] === 1 ? SMALLEST_DIE : FEWEST_TOTALS);
  return areMarked(':') && !hasDice ? isWholeDie : countsUp(faces);
}

/** A book's narrow column wraps a long row, and the rest of it has no faces. */
function unwrapped(rows: readonly Candidate[]): Entry[] {
  const entries: Entry[] = [];
  for (const { line, lead, text } of rows) {
    const last = entries.at(-1);
    if (
      last &&
      lead === undefined &&
      (last.text === '' || /^(?!d\d)[\p{Ll}(]/u.test(text) || /,$/.test(last.text))
    )
      last.text = `${last.text} ${text}`.trim();
    else entries.push({ line, lead, text });
  }
  return entries;
}

const weighted = ({ line, lead, mark = ' ', text, whole }: Candidate): Entry =>
  lead !== undefined && (':\t'.includes(mark) || lead.endsWith('%'))
    ? { line, lead, text }
    : { line, text: whole };

export function layoutOf(text: string, coins: Coins): Layout {
  const all = linesOf(text);
  const isComment = ({ cells }: Line): boolean => cells[0] !== '#' && /^#/.test(cells[0] ?? '');
  const lines = all.filter((line) => !isComment(line));
  const firstLed = lines.findIndex(
    ({ cells }) => LEAD_CELL.test(cells[0] ?? '') || LEAD.test(cells[0] ?? ''),
  );
  const top = lines.slice(0, firstLed < 0 ? 5 : firstLed).findLastIndex(isHeadingRow);
  const headings = lines[top]?.cells ?? [];
  const body = lines.slice(top + 1).filter(({ cells }) => cells.join() !== headings.join());
  const candidates = inContext(sideBySide(body, headings, coins));

  const start = Math.max(
    0,
    candidates.findIndex(({ lead }) => lead !== undefined),
  );
  const above = all.filter(({ line }) => line < (candidates[start]?.line ?? 0));
  // The nearest heading comes first, so that its dice are the ones found.
  const heading = above
    .map(({ cells }) => cells.join(' '))
    .reverse()
    .join('\n');
  const titles = candidates.slice(0, start).map(({ whole }) => folded(whole));
  const rows = candidates.slice(start).filter(({ whole }) => !titles.includes(folded(whole)));
  const kinds = headings.map(headingOf);
  const saysFaces = kinds.includes('faces') || kinds.includes('from');
  const saysWeights = !saysFaces && (kinds[0] === 'weight' || kinds.includes('chance'));
  const isFaced = saysFaces
    ? rows.some(({ lead }) => lead)
    : !saysWeights && !titles.some((title) => sumIn(title, coins)) && hasFaces(rows, start, heading, coins);
  if (!isFaced) return { heading, isFaced, entries: candidates.map(weighted) };
  // Markdown numbers a list by itself, so its source may say "1." all the way down.
  const isList = rows.every(({ lead }) => lead === '1');
  return {
    heading,
    isFaced,
    entries: unwrapped(isList ? rows.map((row, at) => ({ ...row, lead: `${at + 1}` })) : rows),
  };
}
