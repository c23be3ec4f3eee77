/** Decides whether the numbers that lead a table's rows are faces, weights or counts, and which lines are no rows. */
import type { Coins } from '../../rules/system/purse';
import { allOf, normalized } from '../../util/text';
import { headingOf, linesOf, type TableLine } from './table-cells';
import { coinNamed, sumIn } from '../../features/inventory/printed-coins';
import { namesDice, spansOf, totalsNamedIn, withoutDice } from './table-faces';
import { rowsIn, type CandidateRow, type RowText } from './table-rows';

export interface TableLayout {
  /** The line above the rows, which may name the dice. */
  heading: string;
  isFaced: boolean;
  entries: RowText[];
  warnings: string[];
}

/** "1 Dagger" and "2 Torch" alone are counts. */
const SHORTEST_RUN = 3;
/** Nobody types this many counts or weights in step, so such a run is faces even with a slip or a stray line in it. */
const LONG_RUN = 6;
/** As many totals as 2d4 has. */
const FEWEST_TOTALS = 7;
const MOST_TITLES = 10;
const RANGE = /^\d+[-–]\d+$/;

const ledIn = (rows: readonly CandidateRow[]): CandidateRow[] =>
  rows.filter(({ lead }) => lead !== undefined);
const spansIn = (rows: readonly CandidateRow[]): ReturnType<typeof spansOf> =>
  spansOf(ledIn(rows).map(({ lead = '' }) => lead));
const facesIn = (rows: readonly CandidateRow[]): number[] => spansIn(rows).map(({ from }) => from);
const stepsIn = (faces: readonly number[]): number =>
  faces.filter((face, at) => face - 1 === faces[at - 1]).length;

/** Whether the rows can only be led by faces, as they are by "1-2" or "3.". */
function showsFaces(rows: readonly CandidateRow[]): boolean {
  const led = ledIn(rows);
  const listed = led.filter(({ mark = '' }) => '.)]-–—'.includes(mark));
  return led.some(({ lead = '' }) => /\D/.test(lead)) || listed.length * 2 > led.length;
}

const hasColons = (rows: readonly CandidateRow[]): boolean =>
  !showsFaces(rows) && rows.some(({ mark }) => mark === ':');

/** Such as "d6" or "2d6 Result". */
const isAllHeadings = (text: string): boolean =>
  (withoutDice(text).match(/[\p{L}\d]+/gu) ?? []).every(headingOf);

/** A line that no title or wrapped sentence would be. */
const isPlainlyRow = (text: string, coins: Coins): boolean =>
  /^(?:nothing$|random |table [^\d]|\d+d\d\S* \p{L})/u.test(text) || sumIn(text, coins) !== undefined;

/** "1d4 Torch" is a row and "d4 Find" is a heading. Words that could be either are a heading if the dice suit the rows. */
function isDiceHeading(text: string, rows: readonly CandidateRow[], coins: Coins): boolean {
  const totals = totalsNamedIn(text);
  if (!totals || sumIn(text, coins) || text.includes(';')) return false;
  const faces = facesIn(rows);
  const first = faces[0] ?? 0;
  const last = spansIn(rows).at(-1)?.to ?? 0;
  const rises = faces.every((face, at) => face > (faces[at - 1] ?? -Infinity));
  const startsRight = first <= totals.from && last <= totals.to;
  const fits = startsRight && (last === totals.to || (first === 0 && last === totals.to - 1));
  if (text.startsWith('#')) return showsFaces(rows) && startsRight && first === totals.from;
  const couldBeRow = /^\d+d/i.test(text);
  if (isAllHeadings(text) && !couldBeRow) return true;
  if (showsFaces(rows)) return isAllHeadings(text) || startsRight || /^d/i.test(text);
  if (hasColons(rows)) return rises && fits && (!couldBeRow || isAllHeadings(text));
  if (isAllHeadings(text)) return startsRight;
  return rises && stepsIn(faces) > 0 && (couldBeRow ? fits : startsRight);
}

/** A book's narrow column wraps a long row, and the rest of it has no faces. */
function unwrapped(rows: readonly CandidateRow[], coins: Coins): { entries: RowText[]; joined: number[] } {
  const entries: RowText[] = [];
  const joined: number[] = [];
  for (const { line, lead, text } of rows) {
    const last = entries.at(-1);
    const goesOn = /^(?!d\d)[\p{Ll}(]/u.test(text) && !isPlainlyRow(text, coins);
    if (last && lead === undefined && (last.text === '' || goesOn || last.text.endsWith(','))) {
      if (last.text !== '') joined.push(line);
      last.text = `${last.text} ${text}`.trim();
    } else entries.push({ line, lead, text });
  }
  return { entries, joined };
}

/**
 * Whether the leading numbers are faces, where no heading names dice. `titles` are the lines above the first that
 * starts with a number.
 */
function hasFaces(rows: readonly CandidateRow[], titles: readonly CandidateRow[], coins: Coins): boolean {
  const led = ledIn(rows);
  const bare = [...titles, ...(led.length > 1 ? unwrapped(rows, coins).entries : rows)].filter(
    ({ lead }) => lead === undefined,
  );
  if (bare.length > (led.length > 1 ? led.length : 0) || hasColons(rows)) return false;
  const isTyped = led.some(({ lead = '' }) => RANGE.test(lead)) || !showsFaces(rows);
  if (isTyped && bare.some(({ text }) => isPlainlyRow(text, coins))) return false;
  if (showsFaces(rows)) return true;
  // "1 gold" and "2 gold" are sums, however well they count up.
  if (led.some(({ mark, text }) => mark === ' ' && coinNamed(text, coins))) return false;
  const faces = facesIn(rows);
  const steps = stepsIn(faces);
  if (steps >= LONG_RUN && steps * 2 >= faces.length) return true;
  const shortest = led.every(({ mark }) => mark === '\t') ? 2 : SHORTEST_RUN;
  const fewest =
    faces[0] !== 1 ? FEWEST_TOTALS : led.length < rows.length + titles.length ? LONG_RUN : shortest;
  return steps === faces.length - 1 && faces.length >= fewest;
}

/** Among rows without faces, a range weighs as much as it is wide, and a single face as much as a plain row. */
function weighted(rows: readonly CandidateRow[]): Pick<TableLayout, 'entries' | 'warnings'> {
  const ranged = rows.find(({ lead = '' }) => RANGE.test(lead));
  const entries = rows.map(({ line, lead, mark = ' ', text, whole }): RowText => {
    if (lead === undefined) return { line, text: whole };
    const [{ from, to } = { from: 1, to: 1 }] = spansOf([lead]);
    if (ranged && !lead.endsWith('%')) return { line, lead: `${to - from + 1}`, text };
    return ':\t'.includes(mark) || lead.endsWith('%') ? { line, lead, text } : { line, text: whole };
  });
  const warning = `Line ${ranged?.line} starts with a range, so each leading number is a face, and a row with none counts as one face. For a count, write dice such as 1d4.`;
  return { entries, warnings: ranged ? [warning] : [] };
}

/** Numbers that mostly count up may have been meant for faces. Four weights that do so are common. */
function doubtAbout(rows: readonly CandidateRow[], titles: readonly CandidateRow[]): string[] {
  const faces = facesIn(rows);
  const fewest = hasColons(rows) && !titles.some(({ whole }) => namesDice(whole)) ? 5 : 4;
  if (showsFaces(rows) || faces.length < fewest || stepsIn(faces) * 2 < faces.length) return [];
  const taken = ledIn(rows).every(({ mark }) => mark === ' ') ? 'counts' : 'weights';
  return [
    `The numbers that start the rows are read as ${taken}. If they are faces, put “d${Math.max(...faces)}” on a line above them.`,
  ];
}

const isComment = ({ cells: [first = '', ...rest] }: TableLine): boolean =>
  first.startsWith('#') && (first !== '#' || rest.length === 0);

const linesAre = (lines: readonly number[]): string =>
  lines.length > 1 ? `Lines ${allOf(lines.map(String))} are` : `Line ${lines[0]} is`;

const takenForHeading = (lines: readonly CandidateRow[]): string[] =>
  lines.length > 0 ? [`${linesAre(lines.map(({ line }) => line))} taken for a heading, and not rolled.`] : [];

export function layoutOf(text: string, coins: Coins): TableLayout {
  const all = linesOf(text);
  const uncommented = all.filter((line) => !isComment(line));
  const { top, candidates, warnings } = rowsIn(uncommented, coins);
  const firstLed = candidates.findIndex(({ lead }) => lead !== undefined);
  const start = Math.max(0, firstLed);
  const titles = candidates.slice(0, start);
  const titleTexts = new Set(titles.map(({ whole }) => normalized(whole)));
  // A title is printed again on each page.
  const rows = candidates
    .slice(start)
    .filter(({ lead, whole }) => lead ?? !titleTexts.has(normalized(whole)));

  const dice = all
    .filter(({ line }) => line < (rows[0]?.line ?? 0))
    .map(({ line, cells }) => ({ line, text: cells.join(' ') }))
    .slice(-MOST_TITLES)
    .findLast(({ line, text }) => (line === top?.line ? namesDice(text) : isDiceHeading(text, rows, coins)));
  const heading = dice?.text ?? '';
  const kinds = top?.cells.map(headingOf) ?? [];
  const saysFaces = kinds.includes('faces') || kinds.includes('from');
  const saysWeights = !saysFaces && (kinds[0] === 'weight' || kinds.includes('chance'));
  const canBeFaces = !saysWeights && ledIn(rows).length > 0 && !rows.some(({ lead }) => lead?.endsWith('%'));

  if (!canBeFaces || !(saysFaces || dice || hasFaces(rows, titles, coins))) {
    const [first] = candidates;
    const isHeaded = !top && first && !first.lead && headingOf(first.whole) === 'thing';
    const named = isHeaded && candidates.length > 1 && !hasColons(candidates) ? [first] : [];
    const read = weighted(candidates.slice(named.length));
    const doubts = canBeFaces ? doubtAbout(rows, titles) : [];
    warnings.push(...takenForHeading(named), ...read.warnings, ...doubts);
    return { heading, isFaced: false, entries: read.entries, warnings };
  }

  // Markdown numbers a list by itself, so its source may say "1." all the way down.
  const isList = rows.every(({ lead }) => lead === '1');
  const numbered = isList ? rows.map((row, at) => ({ ...row, lead: `${at + 1}` })) : rows;
  const { entries, joined } = unwrapped(numbered, coins);
  const isSure = dice && (isAllHeadings(heading) || !/^\d/.test(heading));
  const doubted = titles.filter(
    ({ line, whole }) => !isAllHeadings(whole) && (!isSure || line > dice.line || isPlainlyRow(whole, coins)),
  );
  if (entries.length === 1 && / 2[.)] /.test(entries[0]?.text ?? ''))
    warnings.push('This is read as one row. Start each row on a line of its own.');
  if (joined.length > 0) warnings.push(`${linesAre(joined)} read as the rest of the row above.`);
  return { heading, isFaced: true, entries, warnings: [...takenForHeading(doubted), ...warnings] };
}
