import { dequal } from 'dequal';
import { plainTraits, specimenOf } from '../features/roster/foe-sheet';
import { readName } from '../features/roster/roster';
import { tidied } from '../forms/fields';
import type { RawFields, Values } from '../forms/values';
import type { Foe } from '../model/foe';
import { bestiaryOf, foeIndexOf } from '../prep/bestiary';
import { noteOn, putNoted, readFoeTags } from '../prep/bestiary-edits';
import type { Campaign } from '../prep/binder';
import { freeName } from '../prep/names';
import { LONGEST_PROSE } from '../prep/notes';
import { withAbilities } from '../rules/abilities';
import type { RuleSystem } from '../rules/system/system';
import { LONGEST_NAME } from '../rules/traits';
import { attempt, refuse } from '../util/refusal';
import { counted, normalized, oneOf, withCommas } from '../util/text';
import { bestOf, headingsOf, readCsv, SEPARATORS, tableFrom, TOP_ROWS, type CsvTable } from './csv';
import { areAlike, readAbilitiesCell } from './csv-cells';
import { columnsOf, headingReader } from './csv-columns';
import type { FigureName } from './csv-figures';
import { readRow, type Remark, type RowValues, type Source } from './csv-row';
import { totalsOf, traitsForTotals } from './csv-totals';
import { textOf, type Encoding, type SheetFile } from './sheet-file';

/** What becomes of a row whose name the bestiary already has. */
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

type Outcome =
  ({ fate: 'new' | 'updated' | 'same' | 'kept' } & ImportedFoe) | { fate: 'bad'; reason: string };
export type ImportRow = { number: number; cells: readonly string[] } & Outcome;

/** What the DM can say about a file. Each is worked out where it is not said. */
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
    bestOf(named, (each) =>
      Math.max(...each.rows.slice(0, TOP_ROWS).map((row) => row.filter(isHeading).length)),
    ) ?? refuse(`It has no sheet called “${sheet}”. Choose ${oneOf(file.sheets.map((each) => each.name))}.`);
  return { ...tableFrom(rows, SEPARATORS.comma, isHeading), sheet: name };
}

/** The columns that are read, in the order in which a sheet takes them. */
function sourcesOf(system: RuleSystem, table: CsvTable, matched: readonly string[]): Source[] {
  if (!matched.includes('name')) refuse('Say which column holds the names.');
  const headings = headingsOf(table);
  const body = table.rows
    .slice(table.headingRow)
    .filter((row) => !dequal(row, table.rows[table.headingRow - 1]));
  return columnsOf(system).flatMap((column): Source[] => {
    const places = matched.flatMap((key, at) => (key === column.key ? at : []));
    const [first, ...others] = places;
    if (first === undefined) return [];
    if (!column.gathers && others.some((at) => body.some((row) => !areAlike(row[at], row[first]))))
      refuse(`Two columns are matched to ${column.label}, and they differ. Leave one out.`);
    return [{ column, places, headings: places.map((at) => headings[at] ?? '') }];
  });
}

const BLANK: Foe = { id: '', name: '', traits: {}, abilities: [], tags: [], archived: false, ours: false };

function readAbilities(system: RuleSystem, cell: string): RawFields[] {
  const written = readAbilitiesCell(cell);
  const read = attempt(() => withAbilities(system, system.sheet.blank, written));
  if (read.kind === 'refusal') refuse(`In its abilities: ${read.reason}`);
  return written.map((ability) => tidied(system.sheet.abilities?.fields ?? [], ability));
}

/** A foe with what a row says of it. An empty cell clears, and what has no column stays. */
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
  remarks: readonly Remark[],
): string {
  const totals = remarks.length > 0 ? totalsOf(system, house, foe) : {};
  const isHeld = ({ figures, inPart }: Remark): boolean =>
    !inPart && Object.entries(figures).every(([name, value]) => totals[name as FigureName] === value);
  const lines = remarks
    .filter((remark) => !isHeld(remark) && !note.includes(remark.line))
    .map(({ line }) => line);
  const whole = [note, ...lines].filter(Boolean).join('\n\n');
  return whole.length > LONGEST_PROSE
    ? refuse(`A note can be at most ${withCommas(LONGEST_PROSE)} characters long.`)
    : whole;
}

/** What an import would do with each row. Nothing is written. `matched` has the key that each column goes under. */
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

  function outcomeOf(cells: readonly string[], number: number): Outcome {
    const {
      values: { name: typedName = '', notes, ...values },
      totals,
      remarks,
    } = valuesIn(cells);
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
    const name = freeName(
      asked,
      (each) => index.named(each) ?? rowOfName.get(normalized(each)),
      LONGEST_NAME,
    );
    const read = over({ ...BLANK, name }, '');
    rowOfName.set(normalized(name), number);
    return { fate: 'new', ...read };
  }

  return rows.flatMap((cells, at): ImportRow[] => {
    if (at < headingRow || cells.length === 0 || dequal(cells, headings)) return [];
    const outcome = attempt(() => outcomeOf(cells, at + 1));
    return [
      {
        number: at + 1,
        cells,
        ...(outcome.kind === 'value' ? outcome.value : { fate: 'bad', reason: outcome.reason }),
      },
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
  putNoted(
    campaign,
    `Import ${counted(written.length, 'foe')}`,
    written.map(({ foe, note }, nth) => ({ foe: { ...foe, id: foe.id || bestiary.newId(nth) }, note })),
  );
}
