/** Reads a file of stat blocks and spells for a campaign, with its game's reader. */

import { sumBy } from 'es-toolkit';
import type { Campaign } from '../prep/binder';
import { spellsOf } from '../prep/spells';
import type { FindSpell, Reader, Reading } from '../rules/system/reader';
import { attempt } from '../util/refusal';
import { normalized } from '../util/text';
import { isOwnExport, type CsvTable } from './csv';
import { readFoeFile, type SheetChoices } from './csv-import';
import { matchColumns } from './csv-matching';
import { filledSheetsOf, textOf, type SheetFile } from './sheet-file';

const countOf = ({ foes, spells }: Reading): number => foes.length + spells.length;

/** Whether any stat block or spell was found, even one that could not be read. */
const holdsBlocks = (reading: Reading): boolean => countOf(reading) + reading.warnings.length > 0;

/** Whether a reading has a spell, or an entry that is rolled, which no plain list of foes has. */
export const hasSentences = ({ foes, spells }: Reading): boolean =>
  spells.length > 0 || foes.some(({ design }) => design.abilities.some(({ test }) => test));

export const isDataFile = ({ name }: SheetFile): boolean => /\.(?:json|ya?ml)$/i.test(name);

export function spellFinder(campaign: Campaign): FindSpell {
  const spells = new Map(spellsOf(campaign).map((spell) => [normalized(spell.name), spell]));
  return (name) => spells.get(normalized(name));
}

/** A list with an attack in columns of its own is better read by matching its columns. */
const isPlainList = ({ system }: Campaign, table: CsvTable, reading: Reading): boolean =>
  !hasSentences(reading) && matchColumns(system, table).some((key) => /attack|damage|abilities/.test(key));

function readSheets(
  campaign: Campaign,
  reader: Reader,
  file: SheetFile,
  choices: SheetChoices,
): Reading | undefined {
  const filled = filledSheetsOf(file);
  const names = filled.length > 1 && !choices.sheet ? filled : [choices.sheet];
  const readings = names.map((sheet) => {
    const table = readFoeFile(campaign.system, file, { ...choices, sheet });
    if (isOwnExport(table)) return undefined;
    const reading = reader.readRows(table.rows, spellFinder(campaign));
    return holdsBlocks(reading) && !isPlainList(campaign, table, reading) ? reading : undefined;
  });
  const read = readings.filter((reading) => reading !== undefined);
  if (read.length === 0) return undefined;
  return {
    foes: read.flatMap(({ foes }) => foes),
    spells: read.flatMap(({ spells }) => spells),
    warnings: readings.flatMap(
      (reading, at) =>
        reading?.warnings.map((warning) => (names.length > 1 ? `${names[at]}: ${warning}` : warning)) ??
        `The sheet “${names[at]}” is left out: it holds no stat blocks or spells.`,
    ),
    unreadFoes: sumBy(read, ({ unreadFoes = 0 }) => unreadFoes),
  };
}

/**
 * Undefined where the game has no reader, or the file is for another import, as a roll table and Retcon's own export
 * are. Of a workbook, every sheet is read unless one is chosen.
 */
export function readBlocksFile(
  campaign: Campaign,
  file: SheetFile,
  choices: SheetChoices,
): Reading | undefined {
  const { reader } = campaign.system.content;
  if (!reader) return undefined;
  if ('sheets' in file || choices.separator || /\.[ct]sv$/i.test(file.name))
    return readSheets(campaign, reader, file, choices);
  const read = (): Reading => reader.readText(textOf(file, choices.encoding), spellFinder(campaign));
  if (isDataFile(file)) return read();
  const table = attempt(() => readFoeFile(campaign.system, file, choices));
  if (table.kind === 'value' && isOwnExport(table.value)) return undefined;
  const reading = read();
  const isList = table.kind === 'value' && isPlainList(campaign, table.value, reading);
  return holdsBlocks(reading) && !isList ? reading : undefined;
}
