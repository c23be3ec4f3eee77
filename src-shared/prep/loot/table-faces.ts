/** The faces that lead the rows of a printed table, and the share of the dice's throws that each row gets. */
import { sum, uniq } from 'es-toolkit';
import { parseFormula } from '../../dice/notation';
import { oddsOf } from '../../dice/odds';
import { attempt } from '../../util/refusal';
import { withCommas } from '../../util/text';
import { firstFew } from '../lists';

const HIGHEST_FACE = 1_000_000;
const USUAL_DICE = [4, 6, 8, 10, 12, 20];
const MOST_RUNS_NAMED = 6;

const DASH = String.raw`\s*(?:[-‐‑‒–—−~]+|\.{2,3}|to)\s*`;
/** "4", "01–40", "1 - 2", "20+" and "2 or less". */
export const FACES = String.raw`(?:[<≤]=?\s*\d+|[>≥]=?\s*\d+|\d+(?:${DASH}\d+|\+(?!\s*\d+d)| or (?:more|higher|less|lower)| or \d+)?)`;

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = `(?:${MONTHS.join('|')})`;
/** The dates that a spreadsheet makes of a range such as 1-2. */
export const DATE = String.raw`(?:\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4}|\d\d?[- .]+${MONTH}|${MONTH}[- ]\d\d?)`;

/** An end that is open, as in "20+", is infinite. */
export interface FaceRange {
  from: number;
  to: number;
}

/** A range rises, so the order in which the date gives its day and month does not matter. */
function spanOfDate(text: string): FaceRange {
  const month = MONTHS.findIndex((name) => text.toLowerCase().includes(name)) + 1;
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const year = numbers.find((number) => number > 999);
  const ends = month > 0 ? [month, ...numbers] : numbers.filter((number) => number !== year);
  const from = Math.min(...ends);
  const to = Math.max(...ends);
  // 5-40 cannot be a day of a month, so it becomes the first of May 1940.
  return year !== undefined && year < 2000 && from === 1 ? { from: to, to: year % 100 } : { from, to };
}

function spanOf(text: string, isFirst: boolean): FaceRange {
  if (new RegExp(`^${DATE}$`, 'i').test(text)) return spanOfDate(text);
  // A die prints its last face as noughts: 0 on a d10, and 00 on a d100. Some tables start from 0 instead.
  const [from = 0, to = from] = (text.match(/\d+/g) ?? []).map((digits, at) =>
    /^0+$/.test(digits) && !(isFirst && at === 0) ? 10 ** digits.length : Number(digits),
  );
  if (/^[<≤]|less|lower/i.test(text)) return { from: -Infinity, to: /^<(?!=)/.test(text) ? to - 1 : to };
  if (/^[>≥]|\+|more|higher/i.test(text))
    return { from: /^>(?!=)/.test(text) ? from + 1 : from, to: Infinity };
  return { from, to };
}

export const spansOf = (leads: readonly string[]): FaceRange[] =>
  leads.map((lead, at) => spanOf(lead, at === 0));

export function spanProblem({ from, to }: FaceRange): string | null {
  if (from > to) return 'A range goes from its lower face to its higher.';
  const isTooHigh = from > HIGHEST_FACE || (to > HIGHEST_FACE && to !== Infinity);
  return isTooHigh ? `A face is at most ${withCommas(HIGHEST_FACE)}.` : null;
}

/** Totals that follow one another, each of which the dice can make in this many ways. */
interface Run extends FaceRange {
  ways: number;
}

interface Dice {
  name: string;
  runs: Run[];
}

/** Dice of one kind, such as 2d6. */
interface DiceTerm {
  count: number;
  sides: number;
}

function diceOf(terms: readonly DiceTerm[], bonus: number = 0): Dice | undefined {
  const added = terms.map(({ count, sides }) => `${count > 1 ? count : ''}d${sides}`).join('+');
  const name = `${added}${bonus === 0 ? '' : bonus > 0 ? `+${bonus}` : bonus}`;
  if (terms.some(({ count, sides }) => count < 1 || sides < 2 || sides > HIGHEST_FACE)) return undefined;
  const throws = terms.reduce((product, { count, sides }) => product * sides ** count, 1);
  if (throws === terms[0]?.sides) return { name, runs: [{ from: 1 + bonus, to: throws + bonus, ways: 1 }] };
  const formula = attempt(() => parseFormula(added));
  const odds = throws <= 2 ** 31 && formula.kind === 'value' ? oddsOf(formula.value) : null;
  const runs = [...(odds ?? [])].map(([total, chance]) => ({
    from: total + bonus,
    to: total + bonus,
    ways: Math.round(chance * throws),
  }));
  return odds ? { name, runs: runs.sort((a, b) => a.from - b.from) } : undefined;
}

/** Two dice read as tens and units, from 11 to 66. */
const D66: Dice = {
  name: 'd66',
  runs: [1, 2, 3, 4, 5, 6].map((tens) => ({ from: tens * 10 + 1, to: tens * 10 + 6, ways: 1 })),
};

const TERM = String.raw`\d*[dw](?:\d+|%)`;
/** "d6", "2d6+1" and "d12 + d8". */
export const DICE = String.raw`(${TERM}(?:\s?\+\s?${TERM})*)(?:\s?([+−-])\s?(\d+)(?![\ddw]))?`;
const NAMED_DICE = new RegExp(String.raw`(?<![\p{L}\d])${DICE}(?![\p{L}\d])`, 'iu');

export const namesDice = (heading: string): boolean => NAMED_DICE.test(heading);

export const withoutDice = (heading: string): string => heading.replace(new RegExp(NAMED_DICE, 'giu'), '');

function diceNamedIn(heading: string): Dice | undefined {
  const [, named, sign = '+', bonus = '0'] = NAMED_DICE.exec(heading) ?? [];
  const terms = named?.split('+').map((term) => {
    const [count, sides] = term.trim().split(/[dw]/i);
    return { count: Number(count || 1), sides: sides === '%' ? 100 : Number(sides) };
  });
  if (terms?.[0]?.sides === 66) return D66;
  return terms && diceOf(terms, Number(bonus) * (sign === '+' ? 1 : -1) || 0);
}

/** The lowest and the highest total of the dice that a heading names. */
export function totalsNamedIn(heading: string): FaceRange | undefined {
  const runs = diceNamedIn(heading)?.runs;
  return runs && { from: runs[0]?.from ?? 0, to: runs.at(-1)?.to ?? 0 };
}

/** Without a heading, the ends of a table tell its dice: one from 2 to 12 is rolled with 2d6. */
function diceThatFit(spans: readonly FaceRange[]): Dice {
  const ends = spans.flatMap(({ from, to }) => [from, to]).filter(Number.isFinite);
  const lowest = Math.min(...ends);
  const highest = Math.max(...ends);
  if (lowest === 11 && highest === 66 && ends.every((end) => /^[1-6]{2}$/.test(String(end)))) return D66;
  const isSeveral = lowest > 1 && lowest <= 4 && USUAL_DICE.includes(highest / lowest);
  const several = isSeveral && diceOf([{ count: lowest, sides: highest / lowest }]);
  const from = Math.min(lowest, 1);
  return several || { name: `d${highest - from + 1}`, runs: [{ from, to: highest, ways: 1 }] };
}

function spansText(spans: readonly FaceRange[]): string {
  const joined: FaceRange[] = [];
  for (const { from, to } of spans) {
    const last = joined.at(-1);
    if (last?.to === from - 1) last.to = to;
    else joined.push({ from, to });
  }
  const texts = joined.map(({ from, to }) => (from === to ? `${from}` : `${from}–${to}`));
  return firstFew(texts, MOST_RUNS_NAMED);
}

/** The dice's totals, cut wherever a row starts or ends, so that each piece is wholly inside or outside every row. */
function piecesOf({ runs }: Dice, spans: readonly FaceRange[]): Run[] {
  const cuts = uniq(spans.flatMap(({ from, to }) => [from, to + 1])).sort((a, b) => a - b);
  return runs.flatMap(({ from, to, ways }) => {
    const starts = [from, ...cuts.filter((cut) => cut > from && cut <= to)];
    return starts.map((start, at) => ({ from: start, to: (starts[at + 1] ?? to + 1) - 1, ways }));
  });
}

export interface Shares {
  /** Such as "2d6". */
  dice: string;
  /** For each row, in how many ways the dice can land on it. */
  weights: number[];
  warnings: string[];
  /** The dice as Retcon rolls them, or null where they have one face. */
  formula: string | null;
  /** The totals of that formula, from the lowest up, each with the place of its row. A gap has -1. */
  ranges: (FaceRange & { row: number })[];
}

/** One die that is printed from 0 up is thrown as a real one is, whose 0 is its highest face. */
function asThrown(dice: Dice, ranges: Shares['ranges']): Pick<Shares, 'formula' | 'ranges'> {
  if (dice === D66) return { formula: '1d6*10+1d6', ranges };
  if (dice.name === 'd1')
    return { formula: null, ranges: ranges.map(({ row }) => ({ from: 1, to: 1, row })) };
  const [first, ...rest] = ranges;
  const sides = Number(/^d(\d+)$/.exec(dice.name)?.[1]);
  if (!sides || first?.from !== 0) return { formula: dice.name, ranges };
  const aboveZero = first.to > 0 ? [{ ...first, from: 1 }] : [];
  return { formula: dice.name, ranges: [...aboveZero, ...rest, { from: sides, to: sides, row: first.row }] };
}

export function shareOut(rows: readonly (FaceRange & { line: number })[], heading: string): Shares {
  const named = diceNamedIn(heading);
  // A d10 or a d100 may be printed from 0 up.
  const isFromZero = rows[0]?.from === 0 && named?.runs.length === 1 && named.runs[0]?.from === 1;
  const dice =
    named && isFromZero
      ? { ...named, runs: named.runs.map((run) => ({ ...run, from: 0, to: run.to - 1 })) }
      : (named ?? diceThatFit(rows));
  const pieces = piecesOf(dice, rows).map((piece) => ({
    ...piece,
    rows: rows.filter(({ from, to }) => from <= piece.from && piece.to <= to),
  }));

  const gaps = pieces.filter((piece) => piece.rows.length === 0);
  const warnings = gaps.length > 0 ? [`A gap: no row has ${spansText(gaps)}, so that is rolled again.`] : [];
  const weights = rows.map((row) => {
    const own = pieces.filter((piece) => piece.rows.includes(row));
    const lost = own.filter((piece) => piece.rows[0] !== row);
    const earlier = lost[0]?.rows[0];
    if (earlier)
      warnings.push(
        `An overlap: line ${row.line} has ${spansText(lost)}, which line ${earlier.line} has first and keeps.`,
      );
    const highest = dice.runs.at(-1)?.to ?? 0;
    if (own.length === 0) warnings.push(`Line ${row.line} cannot come up on ${dice.name}.`);
    else if (row.to > highest && row.to !== Infinity)
      warnings.push(`Line ${row.line} goes up to ${row.to}, but ${dice.name} stops at ${highest}.`);
    return sum(own.map(({ from, to, ways, rows: [first] }) => (first === row ? (to - from + 1) * ways : 0)));
  });
  const ranges = pieces.map(({ from, to, rows: [first] }) => ({
    from,
    to,
    row: first ? rows.indexOf(first) : -1,
  }));
  return { dice: dice.name, weights, warnings, ...asThrown(dice, ranges) };
}
