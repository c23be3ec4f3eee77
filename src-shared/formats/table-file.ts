/** The roll tables in a file: one for a text, and one for each sheet of a workbook. */
import type { Coins } from '../play/purse';
import { readTable } from '../prep/loot/table-text';
import type { RollTable } from '../prep/loot/tables';
import { LONGEST_TITLE } from '../prep/names';
import { attempt, refuse } from '../refusal';
import { capitalised } from '../text';
import { textOf, type Encoding, type SheetFile } from './sheet-file';

export type NewTable = Omit<RollTable, 'id'>;

/** What a spreadsheet calls a sheet that nobody has named. */
const UNNAMED = /^(?:sheet|feuil(?:le)?|tabelle|hoja|foglio|лист) ?\d+$/i;

/** Rows could not roll on a table with ; or | in its name. */
const titleFrom = (name: string): string =>
  capitalised(
    name
      .replace(/[\s_;|]+/g, ' ')
      .trim()
      .slice(0, LONGEST_TITLE),
  ) || 'A table';

const lineOf = (cells: readonly string[]): string =>
  cells
    .map((cell) => cell.replace(/\s+/g, ' '))
    .join('\t')
    .trimEnd();

export function tablesIn(file: SheetFile, coins: Coins, encoding?: Encoding): NewTable[] {
  const stem = file.name.replace(/\.\w+$/, '');
  const tables =
    'sheets' in file
      ? file.sheets.map(({ name, rows }) => ({
          name: titleFrom(UNNAMED.test(name) ? stem : name),
          text: rows.map(lineOf).join('\n'),
        }))
      : [
          {
            name: titleFrom(stem),
            text: textOf(file, encoding)
              .replace(/\r*\n|\r/g, '\n')
              .trimEnd(),
          },
        ];
  const filled = tables.filter(({ name, text }) => {
    const read = attempt(() => readTable(text, coins));
    if (read.kind === 'refusal') refuse(tables.length > 1 ? `${name}: ${read.reason}` : read.reason);
    return read.value.rows.length > 0;
  });
  return filled.length > 0 ? filled : refuse('It has no rows.');
}
