/** Reads a spreadsheet that has a monster or a spell in each row. */

import Papa from 'papaparse';
import { refuse } from '../../../../../util/refusal';
import { leftOut, noDrafts, type Drafts } from '../draft/draft';
import { AC_KEYS, HP_KEYS, NAME_KEYS } from './monster';
import { addRecord } from './records';
import { CASTING_TIME_KEYS, SPELL_NAME_KEYS } from './spell';
import { keyOf } from './values';

type Row = readonly string[];

const TOP_ROWS = 30;
const MOST_COLUMNS = 200;

function isHeadings(row: Row): boolean {
  const has = (...keys: string[]): boolean =>
    row.some((cell) => cell.length < 40 && keys.includes(keyOf(cell)));
  return (
    has(...NAME_KEYS, ...SPELL_NAME_KEYS) &&
    ((has(...AC_KEYS) && has(...HP_KEYS, 'hitdice')) || has(...CASTING_TIME_KEYS))
  );
}

/** A spreadsheet may write 14 as "14.0" or "1.4E+01". */
const plainNumber = (cell: string): string =>
  /^\d+[.,]00?$|^\d(?:[.,]\d+)?e[+-]\d+$/i.test(cell) ? String(Number(cell.replace(',', '.'))) : cell;

/** Columns such as "Action 1" and "Action 2" are one list, and so are two with the same heading. */
function recordOf(headings: Row, row: Row): Record<string, string> {
  const cells = new Map<string, string>();
  for (const [at, cell] of row.map(plainNumber).entries()) {
    const heading = (headings[at] || `Column #${at + 1}`).replace(
      /^((?:\w+ )?(?:action|trait|reaction|attack))s? ?\d+$/i,
      '$1s',
    );
    const earlier = cells.get(heading);
    if (cell.trim() && cell !== earlier) cells.set(heading, earlier ? `${earlier}\n\n${cell}` : cell);
  }
  return Object.fromEntries(cells);
}

/** The rows of a table that was pasted as text, if that is what this text is. */
export function rowsIn(lines: readonly string[]): Row[] | undefined {
  const delimiter = ['\t', ',', ';', '|'].find((each) =>
    lines.slice(0, TOP_ROWS).some((line) => isHeadings(line.split(each, MOST_COLUMNS))),
  );
  if (!delimiter) return undefined;
  const { data } = Papa.parse<string[]>(lines.join('\n'), { delimiter, newline: '\n' });
  // A Markdown table has a row of dashes under its headings.
  return data.map((row) =>
    row.every((cell) => /^[-: ]*$/.test(cell)) ? [] : row.map((cell) => cell.trim()),
  );
}

export function draftsInRows(rows: readonly Row[]): Drafts {
  const drafts = noDrafts();
  const top = rows.slice(0, TOP_ROWS).findIndex(isHeadings);
  const headings = rows[top];
  if (!headings) return drafts;
  if (headings.includes('Archived'))
    refuse('This is Retcon’s own export of a bestiary. Open it with Import, which keeps its abilities.');
  for (const [at, row] of rows.entries()) {
    if (at <= top || !row.some((cell) => cell.trim()) || isHeadings(row)) continue;
    const record = recordOf(headings, row);
    const place = `Row ${at + 1}`;
    const sourceOf = (): string =>
      Object.entries(record)
        .map(([heading, cell]) => `${heading}: ${cell}`)
        .join('\n');
    if (!addRecord(drafts, record, place, sourceOf))
      drafts.warnings.push(
        leftOut(place, Object.values(record)[0] ?? '', 'It has no armour class, hit points or casting time.'),
      );
  }
  return drafts;
}
