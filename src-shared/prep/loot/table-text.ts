/** Reads the text of a roll table into rows, each with its weight and what it gives. */
import { partition, sum } from 'es-toolkit';
import type { Coins } from '../../rules/system/purse';
import { attempt, refuse } from '../../util/refusal';
import { withCommas } from '../../util/text';
import { shareOut, spanProblem, spansOf } from './table-faces';
import { layoutOf, type TableLayout } from './table-layout';
import { partsOf } from './table-parts';
import { readPrizes, type Prize } from './table-prizes';
import type { RowText } from './table-rows';

const MOST_ROWS = 1000;
const LONGEST_TABLE = 100_000;
const LONGEST_LINE = 2000;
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
  const { dice = null, weights = [], warnings = [] } = sound.length > 0 ? shareOut(sound, heading) : {};

  const weighed = rows.map((row) => ({
    ...row,
    weight: weights[sound.indexOf(row)] ?? 0,
    problem: spanProblem(row),
  }));
  for (const { line } of skipped)
    warnings.push(`Line ${line} is left out: it has no faces, and the other rows do.`);
  return { entries: weighed, dice, warnings };
}

/** A percentage is counted in hundredths, so that 12.5% is a whole weight. */
function byWeights({ entries }: TableLayout): Weighing {
  const inPercent = entries.some(({ lead }) => lead?.endsWith('%'));
  const numberOf = (lead: string = '1'): number => Number(lead.replace('%', '').replace(',', '.'));
  // A spreadsheet stores 25% as 0.25.
  const scale = entries.every(({ lead }) => numberOf(lead) < 1) ? 10_000 : 100;
  const weighed = entries.map((entry): Weighed => {
    const weight = attempt(() => {
      const unread = entry.lead === undefined && WEIGHT_LIKE.exec(entry.text)?.[1];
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

export function refuseLongTable(text: string): void {
  if (text.length > LONGEST_TABLE)
    refuse(`A table can be at most ${withCommas(LONGEST_TABLE)} characters long.`);
}

export function readTable(text: string, coins: Coins): ReadTable {
  refuseLongTable(text);
  const lines = text.split(/\r*\n|\r/);
  const [first, second] = partsOf(lines.map((line) => line.slice(0, LONGEST_LINE)).join('\n'), coins);
  const layout = layoutOf(first?.text ?? '', coins);
  if (layout.entries.length > MOST_ROWS)
    refuse(
      `A table has at most ${withCommas(MOST_ROWS)} rows, and this has ${withCommas(layout.entries.length)}.`,
    );
  const { entries, dice, warnings } = layout.isFaced ? byFaces(layout) : byWeights(layout);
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
  if (second)
    warnings.push(
      `Another table starts at line ${second.line}, and is left out. Give it a table of its own.`,
    );
  return { rows, dice, warnings: [...layout.warnings, ...warnings] };
}

export const weightOf = (rows: readonly Pick<TableRow, 'weight'>[]): number =>
  sum(rows.map(({ weight }) => weight));
