/** Takes in a spreadsheet of foes with nobody to ask, as a script and the command line do, and says what came of it. */
import { specimenOf } from '../features/roster/foe-sheet';
import type { Values } from '../forms/values';
import type { Campaign } from '../prep/binder';
import type { RuleSystem } from '../rules/system/system';
import { refuse } from '../util/refusal';
import { allOf } from '../util/text';
import { reportOnAction, type ActionReport } from './action-report';
import {
  applyImport,
  isWritten,
  planImport,
  readFoeFile,
  type ImportedFoe,
  type SheetChoices,
} from './csv-import';
import { columnsLeftOut, matchColumns } from './csv-matching';
import { totalsOf, type Totals } from './csv-totals';
import type { SheetFile } from './sheet-file';

export interface FoeReport {
  name: string;
  hp: number;
  ac: number | null;
  /** In tiles. */
  speed: number | null;
  initiative: number | null;
  actions: ActionReport[];
  /** A stat block's entries that are no actions. */
  traits?: ActionReport[];
  tags: string[];
  notes: string;
}

/** Reports a figure as null where the row did not give it and it is the same as a blank sheet's. */
function reportOn(system: RuleSystem, house: Values, { foe, note, given }: ImportedFoe): FoeReport {
  const totals = totalsOf(system, house, foe);
  const blank = totalsOf(system, house, { ...foe, traits: { hp: '1' } });
  function stated<Name extends keyof Totals>(
    name: Name,
    ...keys: string[]
  ): NonNullable<Totals[Name]> | null {
    const isStated = totals[name] !== blank[name] || [name, ...keys].some((key) => given.includes(key));
    return isStated ? (totals[name] ?? null) : null;
  }
  const attackBonus = stated('attack');
  const damage = stated('damage');
  const rolled = damage === null ? [] : [damage];
  const attack: ActionReport = { name: 'Attack', attackBonus, damage: rolled, saveDc: null, played: 'whole' };
  const abilities = foe.abilities.map((ability) => reportOnAction(system.combat.activities.terms, ability));
  return {
    name: foe.name,
    hp: specimenOf(system, foe).maxHp,
    ac: stated('ac', 'defence'),
    speed: stated('speed'),
    initiative: stated('initiative', 'init-bonus'),
    actions: [...(attackBonus === null && damage === null ? [] : [attack]), ...abilities],
    tags: foe.tags,
    notes: note,
  };
}

/** A foe takes the place of any that has its name. Bad rows are left out and named. */
export function importFoes(
  campaign: Campaign,
  house: Values,
  file: SheetFile,
  choices: SheetChoices,
): { foes: FoeReport[]; warnings: string[] } {
  const { system } = campaign;
  const table = readFoeFile(system, file, choices);
  const keys = matchColumns(system, table);
  if (!keys.includes('name')) refuse('No column of names was found. Give that column the heading Name.');
  const plan = planImport(campaign, table, keys, 'replace', house);
  const read = plan.filter((row) => row.fate !== 'bad');
  const bad = plan.filter((row) => row.fate === 'bad');
  if (read.length === 0)
    refuse(bad[0] ? `Row ${bad[0].number}: ${bad[0].reason}` : 'There are no rows below the headings.');
  if (plan.some(isWritten)) applyImport(campaign, plan, true);
  const otherSheets = 'sheets' in file ? file.sheets.filter(({ name }) => name !== table.sheet) : [];
  const columns = columnsLeftOut(system, table, keys);
  const subject = columns.length > 1 ? 'These columns are' : 'This column is';
  const warnings = [
    ...otherSheets.map(
      ({ name }) => `The sheet “${name}” is left out: the foes are read from “${table.sheet}”.`,
    ),
    ...(columns.length > 0 ? [`${subject} left out: ${allOf(columns)}.`] : []),
    ...bad.map(({ number, reason }) => `Row ${number} is left out: ${reason}`),
  ];
  return { foes: read.map((row) => reportOn(system, house, row)), warnings };
}
