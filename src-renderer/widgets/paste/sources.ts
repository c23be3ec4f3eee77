import { isOwnExport } from '#shared/formats/csv';
import { readFoeFile } from '#shared/formats/csv-import';
import { textOf } from '#shared/formats/sheet-file';
import type { Source } from '#shared/prep/pasting/blocks';
import type { RuleSystem } from '#shared/rules/system/system';
import { asRefused } from '#shared/util/refusal';
import { isTextField } from '../../ui/keys';
import { openPicked, SHEET_EXTENSIONS } from '../../ui/picked-file.svelte';

export const BLOCK_EXTENSIONS = `${SHEET_EXTENSIONS},.json,.yaml,.yml,.markdown`;

export const isSpreadsheet = ({ name }: File): boolean => /\.(xlsx|xlsm|csv|tsv)$/i.test(name);

export async function sourceOf(system: RuleSystem, picked: File): Promise<Source> {
  const file = await openPicked(picked);
  return 'bytes' in file && !isSpreadsheet(picked)
    ? { name: file.name, text: textOf(file) }
    : { name: file.name, rows: readFoeFile(system, file, {}).rows };
}

/** Retcon's own export holds abilities that are already written out, and comes in by its columns. */
export async function isExport(system: RuleSystem, picked: File): Promise<boolean> {
  if (!isSpreadsheet(picked)) return false;
  // The dialog that then opens says what is wrong with a file that cannot be read.
  const table = await openPicked(picked)
    .then((file) => readFoeFile(system, file, {}))
    .catch(asRefused);
  return 'rows' in table && isOwnExport(table);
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
