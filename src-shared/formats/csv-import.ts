import { dequal } from 'dequal';
import { maxBy } from 'es-toolkit';
import { plainTraits, specimenOf } from '../features/roster/foe-sheet';
import { readName } from '../features/roster/roster';
import type { RawFields, Values } from '../forms/values';
import type { Activity } from '../model/activity';
import type { Foe } from '../model/foe';
import { bestiaryOf, foeIndexOf } from '../prep/bestiary';
import { noteOn, putNoted, readFoeTags } from '../prep/bestiary-edits';
import type { Campaign } from '../prep/binder';
import { freeName } from '../prep/names';
import { LONGEST_PROSE } from '../prep/notes';
import { paragraphs } from '../prep/prose';
import { withAbilities } from '../rules/abilities';
import { activityFields } from '../rules/activity-text/fields';
import { readActivity } from '../rules/activity-text/typed';
import type { RuleSystem } from '../rules/system/system';
import { LONGEST_NAME } from '../rules/traits';
import { attempt, refuse } from '../util/refusal';
import { counted, normalized, oneOf, withCommas } from '../util/text';
import { bodyOf, headingsOf, readCsv, SEPARATORS, tableFrom, TOP_ROWS, type CsvTable } from './csv';
import { areAlike, readAbilitiesCell } from './csv-cells';
import { columnsOf, headingReader } from './csv-columns';
import type { FigureName } from './csv-figures';
import { readRow, type CellRemark, type MatchedColumn, type RowValues } from './csv-row';
import { totalsOf, traitsForTotals } from './csv-totals';
import { textOf, type Encoding, type SheetFile } from './sheet-file';

/** The ways to treat a row whose name the bestiary already has. */
export const NAMESAKES = {
  keep: 'Keep mine',
  update: 'Update mine from the file',
  replace: 'Replace mine',
  both: 'Keep both',
};
export type Namesakes = keyof typeof NAMESAKES;

export interface ImportedFoe {
  foe: Foe;
  note: string;
  /** The traits and the totals that its row fills in. */
  given: string[];
}

type RowOutcome =
  ({ fate: 'new' | 'updated' | 'same' | 'kept' } & ImportedFoe) | { fate: 'bad'; reason: string };
export type ImportRow = { number: number; cells: readonly string[] } & RowOutcome;

/** The DM's choices about a file. Any that is left out is guessed. */
export interface SheetChoices {
  encoding?: Encoding;
  separator?: keyof typeof SEPARATORS;
  sheet?: string;
}

function headingTest(system: RuleSystem): (cell: string) => boolean {
  const read = headingReader(system);
  return (cell) => read(cell).length > 0;
}

export const readFoeTable = (system: RuleSystem, text: string, separator?: string): CsvTable =>
  readCsv(text, headingTest(system), separator);

/** Of a workbook's sheets, the one with the most headings that are known is read. */
export function readFoeFile(
  system: RuleSystem,
  file: SheetFile,
  { encoding, separator, sheet }: SheetChoices,
): CsvTable {
  if ('bytes' in file)
    return readFoeTable(system, textOf(file, encoding), separator && SEPARATORS[separator]);
  const isHeading = headingTest(system);
  const named = file.sheets.filter(
    ({ name }) => sheet === undefined || normalized(name) === normalized(sheet),
  );
  const { name, rows } =
    maxBy(named, (each) =>
      Math.max(...each.rows.slice(0, TOP_ROWS).map((row) => row.filter(isHeading).length)),
    ) ?? refuse(`It has no sheet called “${sheet}”. Choose ${oneOf(file.sheets.map((each) => each.name))}.`);
  return { ...tableFrom(rows, SEPARATORS.comma, isHeading), sheet: name };
}

/** The columns that are read, in the order in which a sheet takes them. */
function sourcesOf(system: RuleSystem, table: CsvTable, matched: readonly string[]): MatchedColumn[] {
  if (!matched.includes('name')) refuse('Say which column holds the names.');
  const headings = headingsOf(table);
  const body = bodyOf(table);
  return columnsOf(system).flatMap((column): MatchedColumn[] => {
    const places = matched.flatMap((key, at) => (key === column.key ? at : []));
    const [first, ...others] = places;
    if (first === undefined) return [];
    if (!column.gathers && others.some((at) => body.some((row) => !areAlike(row[at], row[first]))))
      refuse(`Two columns are matched to ${column.label}, and they differ. Leave one out.`);
    return [{ column, places, headings: places.map((at) => headings[at] ?? '') }];
  });
}

const BLANK: Foe = { id: '', name: '', traits: {}, abilities: [], tags: [], archived: false, ours: false };

function readAbilities(system: RuleSystem, cell: string): Activity[] {
  const read = attempt(() => {
    const { terms } = system.combat.activities;
    const abilities = readAbilitiesCell(activityFields(terms), cell).map((raw) => readActivity(terms, raw));
    withAbilities(system, system.sheet.blank, abilities);
    return abilities;
  });
  return read.kind === 'value' ? read.value : refuse(`In its abilities: ${read.reason}`);
}

/** Lays a row's values over a foe. An empty cell clears its trait, and a trait without a column stays. */
function overlaid(system: RuleSystem, base: Foe, { tags, abilities, archived, ...traits }: RawFields): Foe {
  const kept = Object.entries(plainTraits(system, base.traits)).filter(([key]) => !(key in traits));
  const given = Object.entries(traits).filter(([, text]) => text !== '');
  const foe = {
    ...base,
    traits: plainTraits(system, Object.fromEntries([...kept, ...given])),
    tags: tags === undefined ? base.tags : readFoeTags(tags),
    abilities: abilities === undefined ? base.abilities : readAbilities(system, abilities),
    archived: archived === undefined ? base.archived : archived === 'on',
  };
  specimenOf(system, foe);
  return foe;
}

/** Adds the cells of which the sheet holds only a part, such as "swim 30 ft.", or dice in a game that has none. */
function withRemarks(
  system: RuleSystem,
  house: Values,
  foe: Foe,
  note: string,
  remarks: readonly CellRemark[],
): string {
  const totals = remarks.length > 0 ? totalsOf(system, house, foe) : {};
  const isHeld = ({ figures, inPart }: CellRemark): boolean =>
    !inPart && Object.entries(figures).every(([name, value]) => totals[name as FigureName] === value);
  const lines = remarks
    .filter((remark) => !isHeld(remark) && !note.includes(remark.line))
    .map(({ line }) => line);
  const whole = paragraphs(note, ...lines);
  return whole.length > LONGEST_PROSE
    ? refuse(`A note can be at most ${withCommas(LONGEST_PROSE)} characters long.`)
    : whole;
}

/** Plans the import of each row, and writes nothing. `matched` has the key that each column goes under. */
export function planImport(
  campaign: Campaign,
  table: CsvTable,
  matched: readonly string[],
  namesakes: Namesakes,
  house: Values = {},
): ImportRow[] {
  const { system } = campaign;
  const { rows, separator, headingRow } = table;
  const index = foeIndexOf(campaign);
  const sources = sourcesOf(system, table, matched);
  const headings = rows[headingRow - 1] ?? [];
  const rowOfName = new Map<string, number>();

  function valuesIn(cells: readonly string[]): RowValues {
    if (cells.length > matched.length)
      refuse(
        `It has ${cells.length} cells under ${counted(matched.length, 'heading')}. Give the last column a heading, or put quotes around a cell that holds the separator.`,
      );
    const read = readRow(sources, cells, separator);
    const { name = '' } = read.values;
    if (sources.length > 1 && cells.filter(Boolean).length === 1)
      refuse(`“${name}” has nothing beside it, like a heading or a remark. If it is a foe, give it HP.`);
    if (/^(?:grand |sub)?totals?:?$|^sum:?$/i.test(name)) refuse('It is a row of totals.');
    return read;
  }

  function outcomeOf(cells: readonly string[], number: number): RowOutcome {
    const { values: all, totals, remarks } = valuesIn(cells);
    const { name: typedName = '', notes, ...values } = all;
    const given = [...Object.keys(values).filter((key) => values[key] !== ''), ...Object.keys(totals)];
    const over = (base: Foe, oldNote: string): ImportedFoe => {
      const laid = overlaid(system, base, values);
      const foe = { ...laid, traits: traitsForTotals(system, house, laid, totals) };
      return { foe, note: withRemarks(system, house, foe, notes ?? oldNote, remarks), given };
    };
    const asked = readName(typedName);
    const mine = index.named(asked);
    const earlier = rowOfName.get(normalized(asked));
    if (earlier && namesakes !== 'both')
      refuse(`Row ${earlier} is also called ${asked}. Rename one, or keep both.`);
    if (mine && !earlier) {
      const myNote = noteOn(campaign, mine);
      const read =
        namesakes === 'replace' ? over({ ...BLANK, id: mine.id, name: mine.name }, '') : over(mine, myNote);
      const isSame = dequal(read.foe, overlaid(system, mine, {})) && read.note.trim() === myNote.trim();
      if (isSame || namesakes !== 'both') {
        rowOfName.set(normalized(asked), number);
        return { fate: isSame ? 'same' : namesakes === 'keep' ? 'kept' : 'updated', ...read };
      }
    }
    const isTaken = (name: string): unknown => index.named(name) ?? rowOfName.get(normalized(name));
    const name = freeName(asked, isTaken, LONGEST_NAME);
    const read = over({ ...BLANK, name }, '');
    rowOfName.set(normalized(name), number);
    return { fate: 'new', ...read };
  }

  return rows.flatMap((cells, at): ImportRow[] => {
    if (at < headingRow || cells.length === 0 || dequal(cells, headings)) return [];
    const row = { number: at + 1, cells };
    const outcome = attempt(() => outcomeOf(cells, row.number));
    return [
      outcome.kind === 'value'
        ? { ...row, ...outcome.value }
        : { ...row, fate: 'bad', reason: outcome.reason },
    ];
  });
}

export const isWritten = (row: ImportRow): row is ImportRow & ImportedFoe =>
  row.fate === 'new' || row.fate === 'updated';

/** Writes the whole of a plan as one undo, or none of it. */
export function applyImport(campaign: Campaign, plan: readonly ImportRow[], withoutBadRows: boolean): void {
  const bad = plan.find((row) => row.fate === 'bad');
  if (bad && !withoutBadRows) refuse(`Row ${bad.number}: ${bad.reason}`);
  const written = plan.filter(isWritten);
  if (written.length === 0) refuse('There is nothing new to import.');
  const bestiary = bestiaryOf(campaign);
  const noted = written.map(({ foe, note }, nth) => ({
    foe: { ...foe, id: foe.id || bestiary.newId(nth) },
    note,
  }));
  putNoted(campaign, `Import ${counted(written.length, 'foe')}`, noted);
}
