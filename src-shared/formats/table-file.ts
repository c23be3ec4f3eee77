/** Finds the roll tables in a text file or a workbook, and imports them. */
import { upperFirst } from 'es-toolkit';
import { coinWorthIn } from '../features/inventory/purse';
import type { Campaign } from '../prep/binder';
import { TableBook } from '../prep/loot/table-book';
import { guessKind, readRows } from '../prep/loot/table-kind';
import { partsOf } from '../prep/loot/table-parts';
import { prizeText } from '../prep/loot/table-prizes';
import { refuseLongTable } from '../prep/loot/table-text';
import { addTables, tableOf, tablesOf, type RollTable } from '../prep/loot/tables';
import { LONGEST_TITLE } from '../prep/names';
import type { Coins } from '../rules/system/purse';
import { attempt, refuse } from '../util/refusal';
import { textOf, type Encoding, type SheetFile } from './sheet-file';

export type NewTable = Omit<RollTable, 'id'>;

/** The names that spreadsheets give to a sheet that nobody has named. */
const UNNAMED = /^(?:sheet|feuil(?:le)?|tabelle|hoja|foglio|лист) ?\d+$/i;

/** Rows could not roll on a table with ; or | in its name. */
function titleFrom(name: string): string {
  const words = name.replace(/[\s_;|]+/g, ' ').trim();
  return upperFirst(words.slice(0, LONGEST_TITLE)) || 'A table';
}

const lineOf = (cells: readonly string[]): string =>
  cells.map((cell) => cell.replace(/\s+/g, ' ')).join('\t');

const withPlainBreaks = (text: string): string => text.replace(/\r*\n|\r/g, '\n').trimEnd();

export function tablesIn(file: SheetFile, coins: Coins, encoding?: Encoding): NewTable[] {
  const stem = file.name.replace(/\.\w+$/, '');
  const texts =
    'sheets' in file
      ? file.sheets.map(({ name, rows }) => ({
          name: titleFrom(UNNAMED.test(name) ? stem : name),
          text: rows.map((row) => lineOf(row).trimEnd()).join('\n'),
        }))
      : [{ name: titleFrom(stem), text: withPlainBreaks(textOf(file, encoding)) }];
  const tables = texts.flatMap(({ name, text }) => {
    const read = attempt(() => {
      refuseLongTable(text, guessKind({ name, text }, coins, 'loot') === 'text');
      const parts = partsOf(text, coins);
      return parts
        .map((part): NewTable => {
          const table = { name: parts.length > 1 ? titleFrom(part.title ?? name) : name, text: part.text };
          return guessKind(table, coins, 'loot') === 'text' ? { ...table, kind: 'text' } : table;
        })
        .filter((table) => readRows(table, coins).rows.length > 0);
    });
    return read.kind === 'value'
      ? read.value
      : refuse(texts.length > 1 ? `${name}: ${read.reason}` : read.reason);
  });
  return tables.length > 0 ? tables : refuse('It has no rows.');
}

export interface TableReport {
  name: string;
  dice: string | null;
  rows: { text: string; chance: number; gives: string[] }[];
}

export function importTables(
  campaign: Campaign,
  file: SheetFile,
  encoding?: Encoding,
): { tables: TableReport[]; warnings: string[] } {
  const coins = coinWorthIn(campaign.system);
  const added = addTables(campaign, tablesIn(file, coins, encoding)).map((id) => tableOf(campaign, id));
  return reportOnTables(campaign, added);
}

export function reportOnTables(
  campaign: Campaign,
  added: readonly RollTable[],
): { tables: TableReport[]; warnings: string[] } {
  const book = new TableBook(tablesOf(campaign).all, coinWorthIn(campaign.system));
  const warnings = added.flatMap((table) => {
    const faulty = book.review(table).filter(({ problem }) => problem);
    const faults = faulty.map(({ line, problem }) => `Line ${line} must be mended before a roll: ${problem}`);
    const prefix = added.length > 1 ? `${table.name}: ` : '';
    return [...book.read(table).warnings, ...faults].map((warning) => prefix + warning);
  });
  const tables = added.map((table) => ({
    name: table.name,
    dice: book.read(table).dice,
    rows: book.review(table).map(({ text, chance, prizes }) => ({
      text,
      chance,
      gives: prizes.map((prize) => prizeText(campaign.system, prize)),
    })),
  }));
  return { tables, warnings };
}
