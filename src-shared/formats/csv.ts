import Papa from 'papaparse';
import { refuse } from '../refusal';
import { withCommas } from '../text';

export const MOST_CSV_BYTES = 10 * 2 ** 20;
export const MOST_CSV_ROWS = 20_000;
const MOST_COLUMNS = 200;
/** How far down the headings are looked for. */
const TOP_ROWS = 30;
const SEPARATORS = [',', ';', '\t', '|'];

export interface CsvTable {
  /** Empty ones too, so that a row's place is its number in a spreadsheet. */
  rows: string[][];
  separator: string;
  /** The number of the row that most looks like headings. */
  headingRow: number;
}

/** What a spreadsheet would take for a formula or a date. An apostrophe before it makes it text. */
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

const bestOf = <Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined => {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
};

/** The separator and the row of headings are those that give the most cells that `isHeading` knows. */
export function readCsv(whole: string, isHeading: (cell: string) => boolean): CsvTable {
  if (whole.startsWith('{"retcon"'))
    refuse(
      'This is one of Retcon’s own files. Use Open shared for a bestiary, or Import a file on the Campaigns screen.',
    );
  if (whole.includes('\0'))
    refuse(
      'This is not text in that encoding. Choose another, or save it from the spreadsheet as CSV UTF-8.',
    );
  const lines = whole
    .replace(/^\ufeff/, '')
    .replace(/\r+\n?/g, (end) => (end.endsWith('\n') ? '\n' : '\n'.repeat(end.length)));
  const [declaration = '', declared] = /^"?sep=(.)"?[,;\t]*\n/i.exec(lines) ?? [];
  const text = lines.slice(declaration.length);

  const parse = (delimiter: string, preview: number): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  const likeness = (row: readonly string[]): number => {
    const cells = row.slice(0, MOST_COLUMNS).filter((cell) => cell.trim() !== '');
    return cells.filter(isHeading).length * (MOST_COLUMNS + 1) + cells.length;
  };
  const separator =
    declared ?? bestOf(SEPARATORS, (each) => Math.max(0, ...parse(each, TOP_ROWS).data.map(likeness))) ?? ',';

  const { data, errors } = parse(separator, 0);
  const [error] = errors;
  if (error)
    refuse(
      `Row ${(error.row ?? 0) + 1} has a double quote that is ${error.code === 'MissingQuotes' ? 'never closed' : 'out of place'}. Inside a quoted cell, write each one twice.`,
    );
  const filled = data.map((row) => row.slice(0, row.findLastIndex((cell) => cell.trim() !== '') + 1));
  const rows = filled.slice(0, filled.findLastIndex((row) => row.length > 0) + 1);
  if (rows.length === 0) refuse('The file is empty.');
  if (rows.length > MOST_CSV_ROWS + 1)
    refuse(
      `It has ${withCommas(rows.length - 1)} rows below the first, and the most is ${withCommas(MOST_CSV_ROWS)}.`,
    );
  if (rows.some((row) => row.length > MOST_COLUMNS)) refuse(`It has more than ${MOST_COLUMNS} columns.`);
  const headings = bestOf(rows.slice(0, TOP_ROWS), likeness) ?? [];
  return {
    rows: rows.map((row) => row.map((cell) => unguarded(cell).trim())),
    separator,
    headingRow: rows.indexOf(headings) + 1,
  };
}
