/** Takes in a file of roll tables, and says what came of it. */
import { coinWorthIn } from '../features/inventory/purse';
import type { Campaign } from '../prep/binder';
import { TableBook } from '../prep/loot/table-book';
import { prizeText } from '../prep/loot/table-prizes';
import { addTables, tableOf, tablesOf } from '../prep/loot/tables';
import type { Encoding, SheetFile } from './sheet-file';
import { tablesIn } from './table-file';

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
  const book = new TableBook(tablesOf(campaign).all, coins);
  const warnings = added.flatMap((table) =>
    [
      ...book.read(table).warnings,
      ...book
        .review(table)
        .flatMap(({ line, problem }) =>
          problem ? `Line ${line} must be mended before a roll: ${problem}` : [],
        ),
    ].map((warning) => (added.length > 1 ? `${table.name}: ${warning}` : warning)),
  );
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
