/** Reads an Excel workbook into sheets of text. */
import { strFromU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { Refusal, refuse } from '../util/refusal';
import { withCommas } from '../util/text';
import { MOST_COLUMNS, MOST_CSV_ROWS, TOP_ROWS } from './csv';

export const MOST_UNPACKED_BYTES = 50 * 2 ** 20;
const MOST_SHEETS = 100;
const DAMAGED = 'It cannot be read as an Excel workbook. Save it again as .xlsx, or as CSV.';

export interface Worksheet {
  name: string;
  rows: string[][];
}

function unpacked(bytes: Uint8Array): Unzipped {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      total += Math.max(size, originalSize);
      if (total > MOST_UNPACKED_BYTES)
        refuse(`It unpacks to more than ${MOST_UNPACKED_BYTES / 2 ** 20} MB, the most that Retcon reads.`);
      return true;
    },
  });
}

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** The reader makes every cell above and to the left of the last, so one stray cell far away would fill the memory. */
function requireSmallSheets(files: Unzipped): void {
  const sheets = Object.entries(files).filter(([name]) => /worksheets\/[^/]*\.xml$/.test(name));
  if (sheets.length > MOST_SHEETS) refuse(`It has more than ${MOST_SHEETS} sheets.`);
  for (const [, xml] of sheets)
    for (const [, letters = '', row] of strFromU8(xml).matchAll(
      /<(?:\w+:)?c\b[^<>]*?\br="([A-Z]+)(\d+)"[^<>]*(?<!\/)>(?!<\/)/g,
    ))
      if (columnNumber(letters) > MOST_COLUMNS || Number(row) > MOST_CSV_ROWS + TOP_ROWS)
        refuse(
          `Cell ${letters}${row} is filled, and the most is ${withCommas(MOST_CSV_ROWS)} rows and ${MOST_COLUMNS} columns.`,
        );
}

/** A date is written as 2026-01-02, and a number without the noise of binary fractions. */
function cellText(value: unknown): string {
  if (value === null) return '';
  if (typeof value === 'object') return JSON.stringify(value).slice(1, 11);
  return String(typeof value === 'number' ? Number(value.toPrecision(15)) : value);
}

/** The sheets that hold anything. */
export async function readSheets(bytes: Uint8Array): Promise<Worksheet[]> {
  try {
    const files = unpacked(bytes);
    requireSmallSheets(files);
    // The workbook is handed on uncompressed, since the reader would unpack it in workers that the window's policy
    // forbids.
    const sheets = await readWorkbook(zipSync(files, { level: 0 }));
    const filled = sheets.filter(({ data }) => data.length > 0);
    if (filled.length === 0) refuse('The file is empty.');
    return filled.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellText)) }));
  } catch (error) {
    return refuse(error instanceof Refusal ? error.message : DAMAGED);
  }
}
