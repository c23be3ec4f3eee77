/** Any file that `retcon import` reads and a script loads. A new kind of file is one more entry in IMPORTERS. */
import { strFromU8 } from 'fflate';
import { coinWorthIn } from '../features/inventory/purse';
import { defineFields, type Read } from '../forms/define';
import { choice, text } from '../forms/specs';
import type { Values } from '../forms/values';
import type { RawDefinition } from '../model/definition';
import type { Campaign } from '../prep/binder';
import { readRows } from '../prep/loot/table-kind';
import type { Reading } from '../rules/system/reader';
import { attempt, refuse } from '../util/refusal';
import { counted } from '../util/text';
import { SEPARATORS } from './csv';
import { readFoeFile, type SheetChoices } from './csv-import';
import { matchColumns } from './csv-matching';
import { isGameText, MOST_GAME_BYTES } from './game-label';
import { importBlocks, type BlocksReport } from './import-blocks';
import { importFoes } from './import-foes';
import type { MapFile } from './maps/imported';
import { openMapFile } from './maps/map-file';
import type { Notebook } from './notebook/model';
import { ENCODINGS, openSheetFile, type SheetFile } from './sheet-file';
import { hasSentences, isDataFile, readBlocksFile } from './stat-blocks';
import { importTables, tablesIn, type TableReport } from './table-file';

export interface ImportReport extends BlocksReport {
  tables: TableReport[];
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
      return tablesIn(file, coins, encoding).some((table) => isList || readRows(table, coins).dice !== null);
    },
    run: (campaign, _house, file, { encoding }) => importTables(campaign, file, encoding),
  },
  spells: {
    knows: () => false,
    run: ({ system }) =>
      refuse(
        system.content.reader ? 'No spell was found in it.' : `Retcon reads no spells for ${system.name}.`,
      ),
  },
  notes: {
    knows: () => false,
    run: () => refuse('Notes are read from Markdown files, a folder of them or a zip.'),
  },
} satisfies Record<string, Importer>;
type FileKind = keyof typeof IMPORTERS;
const KINDS = Object.keys(IMPORTERS) as FileKind[];

const KIND_CHOICES = KINDS.map((value) => ({
  value,
  label: value,
  aliases: [value.endsWith('s') ? value.slice(0, -1) : `${value}s`],
}));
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

export type OpenedFile =
  { notebook: Notebook } | { map: MapFile } | { sheet: SheetFile } | { game: Required<RawDefinition> };

export const isSheetFile = (name: string, { as }: ImportChoices): boolean =>
  as !== undefined || /\.(?:csv|tsv|txt|md|markdown|ya?ml|xls[xm]?)$/i.test(name);

/** A key that monsters and spells have, and that a map has at most deep inside. */
const STAT_BLOCK_KEY = /"(?:armou?r_?class|ac|hit_?points|hp|casting_?time)\\?"\s*:/i;

/** The start of a file, near enough to search it for ASCII words whether it is in UTF-8 or UTF-16. */
const startOf = (bytes: Uint8Array): string =>
  strFromU8(bytes.subarray(0, MOST_GAME_BYTES), true).replace(/[^\t\n\r -~]/g, '');

/** A game says that it is one, and other JSON is a map if it can be read as one. */
export async function openFile(bytes: Uint8Array, name: string, choices: ImportChoices): Promise<OpenedFile> {
  if (!choices.as && /\.(?:ya?ml|json|txt)$/i.test(name) && isGameText(startOf(bytes)))
    return { game: await (await import('./game-file')).openGameFile(bytes) };
  if (isSheetFile(name, choices)) return { sheet: await openSheetFile(bytes, name) };
  const map = attempt(() => openMapFile(bytes, name));
  if (map.kind === 'value') return { map: map.value };
  const mayBeBlocks = /\.json$/i.test(name) && STAT_BLOCK_KEY.test(strFromU8(bytes).replaceAll('\0', ''));
  return mayBeBlocks ? { sheet: await openSheetFile(bytes, name) } : refuse(map.reason);
}

/** The stat blocks and spells of a file, of the kind that was asked for, if the game has a reader and that finds any. */
export function blocksIn(campaign: Campaign, file: SheetFile, choices: ImportChoices): Reading | undefined {
  const { as } = choices;
  const reading = as === 'table' ? undefined : readBlocksFile(campaign, file, choices);
  if (!reading) return undefined;
  const [others, noun] = as === 'foes' ? [reading.spells, 'spell'] : [as ? reading.foes : [], 'stat block'];
  if (others.length === 0) return reading;
  const warning = `It is read as ${as}, which leaves out ${counted(others.length, noun)}.`;
  const rest = as === 'foes' ? { spells: [] } : { foes: [], unreadFoes: 0 };
  return { ...reading, ...rest, warnings: [warning, ...reading.warnings] };
}

/** Whether a file is for this game although no game was named. A plain list of foes is for any. */
export function isPlainlyFor(
  campaign: Campaign,
  file: SheetFile,
  reading: Reading,
  choices: ImportChoices,
): boolean {
  if (isDataFile(file) || hasSentences(reading)) return true;
  const isList = attempt(() => IMPORTERS.foes.knows(campaign, file, choices));
  return isList.kind === 'refusal' || !isList.value;
}

function kindOf(campaign: Campaign, file: SheetFile, choices: SheetChoices): FileKind {
  const answers = KINDS.map((kind) => attempt(() => IMPORTERS[kind].knows(campaign, file, choices)));
  return (
    KINDS[answers.findIndex((answer) => answer.kind === 'value' && answer.value)] ??
    refuse(
      answers.find((answer) => answer.kind === 'refusal')?.reason ??
        `It is not plain what the file holds. Say so with “--as notes”, “--as foes” or “--as table”, which a script writes without the dashes.`,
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
  blocks: Reading | undefined = blocksIn(campaign, file, choices),
): ImportReport {
  if (!blocks && isDataFile(file)) refuse(`Retcon reads no stat blocks for ${campaign.system.name}.`);
  const taken = blocks
    ? importBlocks(campaign, house, blocks)
    : (IMPORTERS[choices.as ?? kindOf(campaign, file, choices)] as Importer).run(
        campaign,
        house,
        file,
        choices,
      );
  const report = { foes: [], spells: [], tables: [], warnings: [], ...taken };
  const isGuessed = 'bytes' in file && file.encoding === 'windows-1252' && !choices.encoding;
  return isGuessed ? { ...report, warnings: [GUESSED, ...report.warnings] } : report;
}
