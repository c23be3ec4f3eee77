import { isOwnExport } from '#shared/formats/csv';
import { readFoeFile } from '#shared/formats/csv-import';
import { filledSheetsOf, textOf } from '#shared/formats/sheet-file';
import type { Source } from '#shared/prep/pasting/blocks';
import type { RuleSystem } from '#shared/rules/system/system';
import { isTextField } from '../../ui/keys';
import { openPicked, SHEET_EXTENSIONS } from '../../ui/picked-file.svelte';

export const BLOCK_EXTENSIONS = `${SHEET_EXTENSIONS},.json,.yaml,.yml,.markdown`;

export const isSpreadsheet = ({ name }: File): boolean => /\.(xlsx|xlsm|csv|tsv)$/i.test(name);

/** One source for each sheet of a workbook. There is none for Retcon's own export, whose columns are matched instead. */
export async function sourcesOf(system: RuleSystem, picked: File): Promise<Source[]> {
  const file = await openPicked(picked);
  if ('bytes' in file && !isSpreadsheet(picked)) return [{ name: file.name, text: textOf(file) }];
  const filled = filledSheetsOf(file);
  const sheets = filled.length > 1 ? filled : [undefined];
  return sheets.flatMap((sheet) => {
    const table = readFoeFile(system, file, { sheet });
    return isOwnExport(table) ? [] : { name: sheet ? `${file.name}: ${sheet}` : file.name, rows: table.rows };
  });
}

const LONGEST_SEARCH = 200;

/** The text of a paste that is meant for the reader: one outside any field, or one into a search box that is no search. */
export function blockTextOf({ clipboardData }: ClipboardEvent): string | undefined {
  // The event's own target follows the selection, which can stay at a field that has lost the focus.
  const target = document.activeElement;
  const text = clipboardData?.getData('text/plain') ?? '';
  const isNoSearch = text.length > LONGEST_SEARCH || text.trim().split('\n').length > 2;
  const isMeant = !isTextField(target) || (target.matches('[data-takes-blocks]') && isNoSearch);
  return isMeant && text.trim() !== '' ? text : undefined;
}
