/** Reads a spreadsheet that has a monster or a spell in each row. */

import { leftOut, noDrafts, type Drafts } from '../draft/draft';
import { AC_KEYS, HP_KEYS, NAME_KEYS } from './monster';
import { addRecord } from './records';
import { CASTING_TIME_KEYS, SPELL_NAME_KEYS } from './spell';
import { keyOf } from './values';

type Row = readonly string[];

const TOP_ROWS = 30;

function isHeadings(row: Row): boolean {
  const has = (...keys: string[]): boolean => row.some((cell) => keys.includes(keyOf(cell)));
  return (
    has(...NAME_KEYS, ...SPELL_NAME_KEYS) &&
    ((has(...AC_KEYS) && has(...HP_KEYS, 'hitdice')) || has(...CASTING_TIME_KEYS))
  );
}

/** Columns such as "Action 1" and "Action 2" are one list, and so are two with the same heading. */
function recordOf(headings: Row, row: Row): Record<string, string> {
  const cells = new Map<string, string>();
  for (const [at, cell] of row.entries()) {
    const heading = (headings[at] || `Column #${at + 1}`).replace(
      /^((?:\w+ )?(?:action|trait|reaction|attack))s? ?\d+$/i,
      '$1s',
    );
    const earlier = cells.get(heading);
    if (cell.trim() && cell !== earlier) cells.set(heading, earlier ? `${earlier}\n\n${cell}` : cell);
  }
  return Object.fromEntries(cells);
}

export function draftsInRows(rows: readonly Row[]): Drafts {
  const drafts = noDrafts();
  const top = rows.slice(0, TOP_ROWS).findIndex(isHeadings);
  const headings = rows[top];
  if (!headings) return drafts;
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
