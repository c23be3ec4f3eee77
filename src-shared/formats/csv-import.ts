import { dequal } from 'dequal';
import { withAbilities } from '../play/abilities';
import type { Typed } from '../play/commands';
import { tidied } from '../play/fields';
import { plainTraits, specimenOf } from '../play/foe-sheet';
import type { Foe } from '../play/foes';
import { readName } from '../play/roster';
import type { RuleSystem } from '../play/system';
import { LONGEST_NAME } from '../play/traits';
import { bestiaryOf, foeIndexOf } from '../prep/bestiary';
import { noteOn, putNoted, readFoeTags } from '../prep/bestiary-edits';
import { freeName } from '../prep/names';
import type { Campaign } from '../prep/binder';
import { LONGEST_PROSE } from '../prep/notes';
import { attempt, refuse } from '../refusal';
import { counted, folded, withCommas } from '../text';
import { readCsv, type CsvTable } from './csv';
import { readAbilitiesCell, readCell } from './csv-cells';
import { columnsOf, headingReader, type Column } from './csv-columns';

/** What becomes of a row whose name the bestiary already has. */
export const NAMESAKES = { keep: 'Keep mine', update: 'Update mine from the file', both: 'Keep both' };
export type Namesakes = keyof typeof NAMESAKES;

type Outcome =
  { fate: 'new' | 'updated' | 'same' | 'kept'; foe: Foe; note: string } | { fate: 'bad'; reason: string };
export type ImportRow = { number: number; cells: readonly string[] } & Outcome;

export function readFoeTable(system: RuleSystem, text: string): CsvTable {
  const read = headingReader(system);
  return readCsv(text, (cell) => read(cell).length > 0);
}

/** The columns that are read, in the order in which a sheet takes them, each with its places in a row. */
function placesOf(system: RuleSystem, matched: readonly string[]): [Column, number[]][] {
  if (!matched.includes('name')) refuse('Say which column holds the names.');
  return columnsOf(system).flatMap((column): [Column, number[]][] => {
    const places = matched.flatMap((key, at) => (key === column.key ? at : []));
    if (places.length > 1 && !column.gathers)
      refuse(`Two columns are matched to ${column.label}. Leave one out.`);
    return places.length > 0 ? [[column, places]] : [];
  });
}

const BLANK: Foe = { id: '', name: '', traits: {}, abilities: [], tags: [], archived: false, ours: false };

function readAbilities(system: RuleSystem, cell: string): Typed[] {
  const written = readAbilitiesCell(cell);
  const read = attempt(() => withAbilities(system, system.blankSheet, written));
  if (read.kind === 'refusal') refuse(`In its abilities: ${read.reason}`);
  return written.map((ability) => tidied(system.abilities?.fields ?? [], ability));
}

/** A foe with what a row says of it. An empty cell clears, and what has no column stays. */
function overlaid(system: RuleSystem, base: Foe, { tags, abilities, archived, ...traits }: Typed): Foe {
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

/** What an import would do with each row. Nothing is written. `matched` has the key that each column goes under. */
export function planImport(
  campaign: Campaign,
  { rows, separator, headingRow }: CsvTable,
  matched: readonly string[],
  namesakes: Namesakes,
): ImportRow[] {
  const { system } = campaign;
  const index = foeIndexOf(campaign);
  const places = placesOf(system, matched);
  const headings = rows[headingRow - 1] ?? [];
  const rowOfName = new Map<string, number>();

  function valuesIn(cells: readonly string[]): Typed {
    if (cells.length > matched.length)
      refuse(
        `It has ${cells.length} cells under ${counted(matched.length, 'heading')}. A cell that holds the separator must be in quotes.`,
      );
    const valueOf = ([column, at]: [Column, number[]]): string => {
      const texts = at.map((place) => cells[place] ?? '').filter(Boolean);
      if (column.gathers) return texts.join(column.key === 'tags' ? ',' : '\n\n');
      return readCell(column, texts.join(), separator);
    };
    const values: Typed = Object.fromEntries(places.map((place) => [place[0].key, valueOf(place)]));
    if (!values.name) refuse('It has no name.');
    if (places.length > 1 && cells.filter(Boolean).length === 1)
      refuse(
        `“${values.name}” has nothing beside it, like a heading or a remark. If it is a foe, give it HP.`,
      );
    if (/^(?:grand |sub)?totals?:?$|^sum:?$/i.test(values.name)) refuse('It is a row of totals.');
    if ((values.notes?.length ?? 0) > LONGEST_PROSE)
      refuse(`A note can be at most ${withCommas(LONGEST_PROSE)} characters long.`);
    return values;
  }

  function outcomeOf(cells: readonly string[], number: number): Outcome {
    const { name: typedName = '', notes, ...values } = valuesIn(cells);
    const given = readName(typedName);
    const [mine, earlier] = [index.named(given), rowOfName.get(folded(given))];
    if (earlier && namesakes !== 'both')
      refuse(`Row ${earlier} is also called ${given}. Rename one, or keep both.`);
    if (mine && !earlier) {
      const [foe, note] = [overlaid(system, mine, values), notes ?? noteOn(campaign, mine)];
      const isSame = dequal(foe, overlaid(system, mine, {})) && note.trim() === noteOn(campaign, mine).trim();
      if (isSame || namesakes !== 'both') {
        rowOfName.set(folded(given), number);
        return { fate: isSame ? 'same' : namesakes === 'keep' ? 'kept' : 'updated', foe, note };
      }
    }
    const name = freeName(given, (each) => index.named(each) ?? rowOfName.get(folded(each)), LONGEST_NAME);
    const foe = overlaid(system, { ...BLANK, name }, values);
    rowOfName.set(folded(name), number);
    return { fate: 'new', foe, note: notes ?? '' };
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

export const isWritten = (row: ImportRow): row is ImportRow & { foe: Foe; note: string } =>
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
