/** Any file that `retcon import` reads and a script loads. A new kind of file is one more entry in IMPORTERS. */
import { coinWorthIn } from '../features/inventory/purse';
import { defineFields, type Read } from '../forms/define';
import { choice, text } from '../forms/specs';
import type { Values } from '../forms/values';
import type { Campaign } from '../prep/binder';
import { readTable } from '../prep/loot/table-text';
import { attempt, refuse } from '../util/refusal';
import { SEPARATORS } from './csv';
import { readFoeFile, type SheetChoices } from './csv-import';
import { matchColumns } from './csv-matching';
import { importFoes, type FoeReport } from './import-foes';
import type { MapFile } from './maps/imported';
import { openMapFile } from './maps/map-file';
import { ENCODINGS, openSheetFile, type SheetFile } from './sheet-file';
import { importTables, tablesIn, type TableReport } from './table-file';

export interface ImportReport {
  foes: FoeReport[];
  tables: TableReport[];
  warnings: string[];
}

interface Importer {
  /** Whether a file is plainly of this kind. */
  knows(campaign: Campaign, file: SheetFile, choices: SheetChoices): boolean;
  run(campaign: Campaign, house: Values, file: SheetFile, choices: SheetChoices): Partial<ImportReport>;
}

/** A roll table may have these columns too. */
const PLAIN_COLUMNS = ['', 'name', 'notes', 'tags'];

const IMPORTERS = {
  foes: {
    knows({ system }, file, choices) {
      const keys = matchColumns(system, readFoeFile(system, file, choices));
      return keys.includes('name') && keys.some((key) => !PLAIN_COLUMNS.includes(key));
    },
    run: importFoes,
  },
  table: {
    knows({ system }, file, { encoding }) {
      const coins = coinWorthIn(system);
      const isList = /\.txt$/i.test(file.name);
      return tablesIn(file, coins, encoding).some(
        ({ text }) => isList || readTable(text, coins).dice !== null,
      );
    },
    run: (campaign, _house, file, { encoding }) => importTables(campaign, file, encoding),
  },
} satisfies Record<string, Importer>;
type FileKind = keyof typeof IMPORTERS;
const KINDS = Object.keys(IMPORTERS) as FileKind[];

const KIND_CHOICES = KINDS.map((value) => ({ value, label: value, aliases: [`${value}s`] }));
const SEPARATOR_NAMES = Object.keys(SEPARATORS) as (keyof typeof SEPARATORS)[];
const SEPARATOR_CHOICES = SEPARATOR_NAMES.map((value) => ({
  value,
  label: value,
  aliases: [SEPARATORS[value]],
}));

/** What the DM can say about a file. */
export const IMPORT_FIELDS = defineFields({
  as: choice('What the file holds', KIND_CHOICES),
  encoding: choice('The encoding', ENCODINGS),
  separator: choice('The separator', SEPARATOR_CHOICES),
  sheet: text('The sheet', 100),
});
export type ImportChoices = Read<typeof IMPORT_FIELDS>;

export type OpenedFile = { map: MapFile } | { sheet: SheetFile };

export const isSheetFile = (name: string, { as }: ImportChoices): boolean =>
  as !== undefined || /\.(?:csv|tsv|txt|md|xls[xm]?)$/i.test(name);

export const openFile = async (
  bytes: Uint8Array,
  name: string,
  choices: ImportChoices,
): Promise<OpenedFile> =>
  isSheetFile(name, choices)
    ? { sheet: await openSheetFile(bytes, name) }
    : { map: openMapFile(bytes, name) };

function kindOf(campaign: Campaign, file: SheetFile, choices: SheetChoices): FileKind {
  const answers = KINDS.map((kind) => attempt(() => IMPORTERS[kind].knows(campaign, file, choices)));
  return (
    KINDS[answers.findIndex((answer) => answer.kind === 'value' && answer.value)] ??
    refuse(
      answers.find((answer) => answer.kind === 'refusal')?.reason ??
        `It is not plain what the file holds. Say so with ${KINDS.map((kind) => `“--as ${kind}”`).join(' or ')}, which a script writes without the dashes.`,
    )
  );
}

const GUESSED =
  'It is not UTF-8, and is read as windows-1252. If its accented letters are wrong, name its encoding.';

/** Puts what a file holds into a campaign's prep. */
export function importFile(
  campaign: Campaign,
  house: Values,
  file: SheetFile,
  choices: ImportChoices,
): ImportReport {
  const importer: Importer = IMPORTERS[choices.as ?? kindOf(campaign, file, choices)];
  const report = { foes: [], tables: [], warnings: [], ...importer.run(campaign, house, file, choices) };
  const isGuessed = 'bytes' in file && file.encoding === 'windows-1252' && !choices.encoding;
  return isGuessed ? { ...report, warnings: [GUESSED, ...report.warnings] } : report;
}
