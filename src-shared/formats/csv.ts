import { dequal } from 'dequal';
import { maxBy, range } from 'es-toolkit';
import Papa from 'papaparse';
import { refuse } from '../util/refusal';
import { withCommas } from '../util/text';

export const MOST_CSV_ROWS = 20_000;
export const MOST_COLUMNS = 200;
/** How far down the headings are looked for. */
export const TOP_ROWS = 30;
export const SEPARATORS = { comma: ',', semicolon: ';', tab: '\t', bar: '|' };

export interface CsvTable {
  /** Empty rows are kept, so that a row's place is its number in a spreadsheet. */
  rows: string[][];
  /** How many cells each row had, with the empty ones at its end. */
  widths: number[];
  separator: string;
  /** The name of its sheet, where the table came from a workbook. */
  sheet?: string;
  /** The number of the row that most looks like headings. */
  headingRow: number;
}

/** Matches a cell that a spreadsheet would take for a formula or a date. An apostrophe before it makes it text. */
const MISTAKABLE = /^['\s]*(?:[=+\-@＝＋－＠]|\d+[-/]\d)/;

const guarded = (cell: string): string => (MISTAKABLE.test(cell) && !/^-\d+$/.test(cell) ? `'${cell}` : cell);

const unguarded = (cell: string): string =>
  cell.startsWith("'") && MISTAKABLE.test(cell) ? cell.slice(1) : cell;

/** The byte order mark tells Excel that it is UTF-8. */
export const writeCsv = (rows: readonly (readonly string[])[]): string =>
  `\ufeff${Papa.unparse(
    rows.map((row) => row.map(guarded)),
    { quotes: (cell: string) => /[;\t]/.test(cell) },
  )}\r\n`;

type IsHeading = (cell: string) => boolean;

/** The more headings a row has, and then the more cells, the likelier it is to be the row of headings. */
function likeness(row: readonly string[], isHeading: IsHeading): number {
  const cells = row.slice(0, MOST_COLUMNS).filter((cell) => cell.trim() !== '');
  return cells.filter(isHeading).length * (MOST_COLUMNS + 1) + cells.length;
}

/**
 * The heading of each column, or '' for a column that has none. A `headingRow` of 0 stands for a file without
 * headings.
 */
export function headingsOf({ rows, widths, headingRow }: CsvTable): string[] {
  const headings = rows[headingRow - 1] ?? [];
  const widest = Math.max(...rows.slice(Math.max(0, headingRow - 1)).map(({ length }) => length));
  return range(Math.min(widest, widths[headingRow - 1] ?? widest)).map((at) => headings[at] ?? '');
}

/** Only Retcon's own export of a bestiary has this column. */
export const isOwnExport = (table: CsvTable): boolean => headingsOf(table).includes('Archived');

/** The rows below the headings, without those that repeat the headings as a printed page does. */
export const bodyOf = ({ rows, headingRow }: CsvTable): string[][] =>
  rows.slice(headingRow).filter((row) => !dequal(row, rows[headingRow - 1]));

export function tableFrom(data: readonly string[][], separator: string, isHeading: IsHeading): CsvTable {
  const filled = data.map((row) => row.slice(0, row.findLastIndex((cell) => cell.trim() !== '') + 1));
  const rows = filled.slice(0, filled.findLastIndex((row) => row.length > 0) + 1);
  if (rows.length === 0) refuse('The file is empty.');
  if (rows.length > MOST_CSV_ROWS + 1)
    refuse(
      `It has ${withCommas(rows.length - 1)} rows below the first, and the most is ${withCommas(MOST_CSV_ROWS)}.`,
    );
  if (rows.some((row) => row.length > MOST_COLUMNS)) refuse(`It has more than ${MOST_COLUMNS} columns.`);
  const top = rows.slice(0, TOP_ROWS);
  const known = top.filter((row) => row.some(isHeading));
  // Where no heading is known, they are the first row of several cells, however many commas a later one has.
  const headings =
    maxBy(known, (row) => likeness(row, isHeading)) ??
    top.find((row) => row.filter(Boolean).length > 1) ??
    [];
  return {
    rows: rows.map((row) => row.map((cell) => unguarded(cell).trim())),
    widths: data.slice(0, rows.length).map(({ length }) => length),
    separator,
    headingRow: rows.indexOf(headings) + 1 || 1,
  };
}

/** Scores a separator by the rows that it gives: first by known headings, and then by rows of one width. */
function fitOf(rows: readonly string[][], isHeading: IsHeading): number {
  const widths = rows.map(({ length }) => length).filter((width) => width > 1);
  const even = Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
  const known = Math.max(0, ...rows.map((row) => row.slice(0, MOST_COLUMNS).filter(isHeading).length));
  return known * (TOP_ROWS + 1) + even;
}

export function readCsv(whole: string, isHeading: IsHeading, chosen?: string): CsvTable {
  if (whole.startsWith('{"retcon"'))
    refuse(
      'This is one of Retcon’s own files. Use Open shared for a bestiary, or Import a file on the Campaigns screen.',
    );
  const lines = whole
    .replace(/^\ufeff/, '')
    // A table that is copied from a chat or a note may have a code fence around it.
    .replace(/^```\w*(\r?\n[^]*\n)```\s*$/, '$1')
    .replace(/\r+\n?/g, (end) => (end.endsWith('\n') ? '\n' : '\n'.repeat(end.length)));
  const [declaration = '', declared] = /^"?sep=(.)"?[,;\t]*\n/i.exec(lines) ?? [];
  const text = lines.slice(declaration.length);

  const parse = (delimiter: string, preview: number): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  const separator =
    chosen ??
    declared ??
    maxBy(Object.values(SEPARATORS), (each) => fitOf(parse(each, TOP_ROWS).data, isHeading)) ??
    ',';

  const { data, errors } = parse(separator, 0);
  const [error] = errors;
  if (error)
    refuse(
      `Row ${(error.row ?? 0) + 1} has a double quote that is ${error.code === 'MissingQuotes' ? 'never closed' : 'out of place'}. Inside a quoted cell, write each one twice.`,
    );
  return tableFrom(data, separator, isHeading);
}
