/** Reads the text of a roll table into rows, each with its weight and what it gives. */
import { partition, sum } from 'es-toolkit';
import type { Coins } from '../../rules/system/purse';
import { attempt, refuse } from '../../util/refusal';
import { withCommas } from '../../util/text';
import { shareOut, spanProblem, spansOf, type Shares } from './table-faces';
import { layoutOf, type TableLayout } from './table-layout';
import { masked } from './table-masks';
import { partsOf } from './table-parts';
import { readPrizes, type Prize } from './table-prizes';
import type { RowText } from './table-rows';

const MOST_ROWS = 1000;
const LONGEST_TABLE = 100_000;
const LONGEST_LINE = 2000;
const LONGEST_TEXT_TABLE = 500_000;
export const LONGEST_TEXT_ROW = 10_000;
const HEAVIEST = 1_000_000;
const WEIGHT_LIKE = /^([-−–+.]?\d[^\s:]*)\s*[:\t]/;

export interface TableRow {
  line: number;
  /** As it was typed, without its faces or its weight. */
  text: string;
  weight: number;
  prizes: Prize[];
  problem: string | null;
}

export interface ReadTable {
  rows: TableRow[];
  /** The dice that its faces are for, where it has faces. */
  dice: string | null;
  /** Which totals give which row, where it has faces. */
  faces?: Pick<Shares, 'formula' | 'ranges'>;
  /** Gaps, overlaps, lines that are left out and readings that are in doubt. A table that has them can still be rolled. */
  warnings: string[];
}

type Weighed = RowText & { weight: number; problem: string | null };
type Weighing = Omit<ReadTable, 'rows'> & { entries: Weighed[] };

function byFaces({ entries, heading }: TableLayout): Weighing {
  const [led, skipped] = partition(entries, ({ lead }) => lead !== undefined);
  const spans = spansOf(led.map(({ lead = '' }) => lead));
  const rows = led.map((entry, at) => ({ from: 0, to: 0, ...spans[at], ...entry }));
  const sound = rows.filter((row) => spanProblem(row) === null);
  const shares = sound.length > 0 ? shareOut(sound, heading) : undefined;
  const { dice = null, weights = [], warnings = [] } = shares ?? {};
  const faces = shares && sound.length === rows.length && { formula: shares.formula, ranges: shares.ranges };

  const weighed = rows.map((row) => ({
    ...row,
    weight: weights[sound.indexOf(row)] ?? 0,
    problem: spanProblem(row),
  }));
  for (const { line } of skipped)
    warnings.push(`Line ${line} is left out: it has no faces, and the other rows do.`);
  return { entries: weighed, dice, warnings, ...(faces && { faces }) };
}

/** A percentage is counted in hundredths, so that 12.5% is a whole weight. */
function byWeights({ entries }: TableLayout, isText: boolean): Weighing {
  const inPercent = entries.some(({ lead }) => lead?.endsWith('%'));
  const numberOf = (lead: string = '1'): number => Number(lead.replace('%', '').replace(',', '.'));
  // A spreadsheet stores 25% as 0.25.
  const scale = entries.every(({ lead }) => numberOf(lead) < 1) ? 10_000 : 100;
  const weighed = entries.map((entry): Weighed => {
    const weight = attempt(() => {
      const unread = !isText && entry.lead === undefined && WEIGHT_LIKE.exec(entry.text)?.[1];
      if (unread) refuse(`“${unread}” cannot be a weight. Write a whole number from 1 up, as in “3: Hat”.`);
      if (entry.lead === undefined && inPercent)
        refuse('The other rows start with a percentage, and this has none.');
      const given = numberOf(entry.lead);
      const value = inPercent ? Math.round(given * scale) : given;
      return value >= 1 && value <= HEAVIEST
        ? value
        : refuse(`A weight is from 1 to ${withCommas(HEAVIEST)}.`);
    });
    return weight.kind === 'value'
      ? { ...entry, weight: weight.value, problem: null }
      : { ...entry, weight: 0, problem: weight.reason };
  });
  const total = weightOf(weighed) / 100;
  const isOff = inPercent && Math.abs(total - 100) > 0.5;
  const warnings = isOff ? [`The percentages add up to ${total}, so they are taken as weights.`] : [];
  return { entries: weighed, dice: null, warnings };
}

export function refuseLongTable(text: string, isText: boolean = false): void {
  const longest = isText ? LONGEST_TEXT_TABLE : LONGEST_TABLE;
  if (text.length > longest) refuse(`A table can be at most ${withCommas(longest)} characters long.`);
}

/** In a table of text, a line without faces is another paragraph of the row above it. */
function withParagraphsJoined(layout: TableLayout): TableLayout {
  const entries: RowText[] = [];
  const warnings = [...layout.warnings];
  for (const entry of layout.entries) {
    const last = entries.at(-1);
    if (entry.lead === undefined && last) {
      last.text += ` ${entry.text}`;
      warnings.push(`Line ${entry.line} is read as the rest of the row above.`);
    } else entries.push({ ...entry });
  }
  return { ...layout, entries, warnings };
}

/** Finds the rows and their weights. */
function weigh(lines: readonly string[], coins: Coins, isText: boolean): Weighing {
  const longest = isText ? LONGEST_TEXT_ROW : LONGEST_LINE;
  const [first, second] = partsOf(lines.map((line) => line.slice(0, longest)).join('\n'), coins);
  const found = layoutOf(first?.text ?? '', coins);
  const layout = isText && found.isFaced ? withParagraphsJoined(found) : found;
  if (layout.entries.length > MOST_ROWS)
    refuse(
      `A table has at most ${withCommas(MOST_ROWS)} rows, and this has ${withCommas(layout.entries.length)}.`,
    );
  const weighing = layout.isFaced ? byFaces(layout) : byWeights(layout, isText);
  const warnings = [...layout.warnings, ...weighing.warnings];
  if (second)
    warnings.push(
      `Another table starts at line ${second.line}, and is left out. Give it a table of its own.`,
    );
  return { ...weighing, warnings };
}

const LINE_BREAK = /\r*\n|\r/;

/** Reads a table whose rows are prose, and so give no prizes. No word in it is taken for a coin. */
export function readTextTable(source: string): ReadTable {
  refuseLongTable(source, true);
  const lines = source.split(LINE_BREAK);
  const mask = masked(lines.map((line) => line.slice(0, LONGEST_TEXT_ROW)).join('\n'));
  const { entries, ...read } = weigh(mask.text.split('\n'), {}, true);
  const rows = entries.map(({ line, text, weight, problem }): TableRow => {
    const row = { line, text: mask.unmask(text.replaceAll(' | ', ' · ')), weight, prizes: [], problem };
    return Math.max(row.text.length, lines[line - 1]?.length ?? 0) > LONGEST_TEXT_ROW
      ? { ...row, weight: 0, problem: `A row has at most ${withCommas(LONGEST_TEXT_ROW)} characters.` }
      : row;
  });
  return { ...read, rows };
}

export function readTable(text: string, coins: Coins): ReadTable {
  refuseLongTable(text);
  const lines = text.split(LINE_BREAK);
  const { entries, ...weighing } = weigh(lines, coins, false);
  const rows = entries.map(({ line, text, weight, problem }): TableRow => {
    const read = attempt(() => {
      if ((lines[line - 1]?.length ?? 0) > LONGEST_LINE)
        refuse(`A row has at most ${withCommas(LONGEST_LINE)} characters.`);
      return problem === null ? readPrizes(text, coins) : refuse(problem);
    });
    return read.kind === 'value'
      ? { line, text, weight, prizes: read.value, problem: null }
      : { line, text, weight, prizes: [], problem: read.reason };
  });
  return { ...weighing, rows };
}

export const weightOf = (rows: readonly Pick<TableRow, 'weight'>[]): number =>
  sum(rows.map(({ weight }) => weight));
