/** Reads stat blocks and spells for a campaign, with its game's reader. Nothing here is stored: `prep/keep-reading.ts` does that. */

import { specimenOf } from '../features/roster/foe-sheet';
import type { Campaign } from '../prep/binder';
import { LONGEST_PROSE } from '../prep/notes';
import { spellsOf } from '../prep/spells';
import { designCard } from '../rules/designs';
import { abilityDesign } from '../features/roster/ability-type';
import { kindsOf } from '../prep/workshop';
import type { FindSpell, Reader, ReadFoe, Reading, ReadSpell } from '../rules/system/reader';
import { attempt, reasonAgainst, refuse } from '../util/refusal';
import { normalized, withCommas } from '../util/text';
import { readFoeFile, readFoeTable, type SheetChoices } from './csv-import';
import { headingsOf, type CsvTable } from './csv';
import { matchColumns } from './csv-matching';
import { textOf, type SheetFile } from './sheet-file';

const NOTHING: Reading = { foes: [], spells: [], warnings: [] };

/** Whether any stat block or spell was found, even one that could not be read. */
export const holdsBlocks = ({ foes, spells, warnings }: Reading): boolean =>
  foes.length + spells.length + warnings.length > 0;

const readerOf = ({ system }: Campaign): Reader =>
  system.content.reader ?? refuse(`Retcon reads no stat blocks for ${system.name}.`);

function spellFinder(campaign: Campaign): FindSpell {
  const spells = new Map(spellsOf(campaign).map((spell) => [normalized(spell.name), spell]));
  return (name) => spells.get(normalized(name));
}

function withFittingNote(foe: ReadFoe): ReadFoe {
  if (foe.note.length <= LONGEST_PROSE) return foe;
  const warning = `Its note is cut short at ${withCommas(LONGEST_PROSE)} characters, the most that a note holds.`;
  return { ...foe, note: foe.note.slice(0, LONGEST_PROSE), warnings: [...foe.warnings, warning] };
}

/** Leaves out, and names, whatever the campaign would refuse. */
function checked({ system }: Campaign, reading: Reading): Reading {
  const warnings = [...reading.warnings];
  function passes(name: string, check: () => unknown): boolean {
    const reason = reasonAgainst(check);
    if (reason !== null) warnings.push(`“${name}” is left out. ${reason}`);
    return reason === null;
  }
  const type = kindsOf(system).find(({ key }) => key === system.content.spells?.designType);
  const isFit = ({ activity }: ReadSpell): boolean =>
    passes(activity.name, () => type && designCard(type, abilityDesign(activity), {}));
  const foes = reading.foes.filter(({ design }) => passes(design.name, () => specimenOf(system, design)));
  const unreadFoes = (reading.unreadFoes ?? 0) + reading.foes.length - foes.length;
  return { foes: foes.map(withFittingNote), spells: reading.spells.filter(isFit), warnings, unreadFoes };
}

/** Whether a reading has a spell, or an entry that is rolled, which no plain list of foes has. */
export const hasSentences = ({ foes, spells }: Reading): boolean =>
  spells.length > 0 || foes.some(({ design }) => design.abilities.some(({ test }) => test));

/** Retcon's own export, and a list with an attack in columns of its own, are for the import that matches columns. */
function readTable(campaign: Campaign, table: CsvTable): Reading {
  if (headingsOf(table).includes('Archived')) return NOTHING;
  const reading = readerOf(campaign).readRows(table.rows, spellFinder(campaign));
  if (!holdsBlocks(reading) || hasSentences(reading)) return reading;
  const isPlain = matchColumns(campaign.system, table).some((key) => /attack|damage|abilities/.test(key));
  return isPlain ? NOTHING : reading;
}

/** Reads pasted text, which may be cells from a spreadsheet. It finds nothing in text of another kind. */
export function readBlocksText(campaign: Campaign, text: string): Reading {
  const isData = /^\s*[[{]/.test(text);
  const table = isData ? undefined : attempt(() => readFoeTable(campaign.system, text));
  const rows = table?.kind === 'value' ? readTable(campaign, table.value) : NOTHING;
  if (rows.foes.length + rows.spells.length > 0) return checked(campaign, rows);
  const isExport = table?.kind === 'value' && headingsOf(table.value).includes('Archived');
  const blocks = isExport ? NOTHING : readerOf(campaign).readText(text, spellFinder(campaign));
  return checked(campaign, holdsBlocks(blocks) ? blocks : rows);
}

/** Reads a file of any of the kinds that the reader knows. Of a workbook, every sheet is read unless one is chosen. */
export function readBlocksFile(campaign: Campaign, file: SheetFile, choices: SheetChoices = {}): Reading {
  if ('bytes' in file && !/\.[ct]sv$/i.test(file.name) && !choices.separator)
    return readBlocksText(campaign, textOf(file, choices.encoding));
  const sheets = 'sheets' in file && !choices.sheet ? file.sheets.filter(({ rows }) => rows.flat().some(Boolean)).map(({ name }) => name) : [choices.sheet];
  const readings = sheets.map((sheet) => readTable(campaign, readFoeFile(campaign.system, file, { ...choices, sheet })));
  if (!readings.some(holdsBlocks)) return NOTHING;
  const placed = (warning: string, at: number): string => (sheets.length > 1 ? `${sheets[at]}: ${warning}` : warning);
  return checked(campaign, {
    foes: readings.flatMap(({ foes }) => foes),
    spells: readings.flatMap(({ spells }) => spells),
    warnings: readings.flatMap((reading, at) =>
      holdsBlocks(reading) ? reading.warnings.map((warning) => placed(warning, at)) : `The sheet “${sheets[at]}” is left out: it holds no stat blocks or spells.`,
    ),
    unreadFoes: readings.reduce((sum, { unreadFoes = 0 }) => sum + unreadFoes, 0),
  });
}
