/** What the columns of a bestiary can hold, and the headings by which each is known. */
import { uniq, upperFirst } from 'es-toolkit';
import { FOE_FIELDS } from '../features/roster/foe-sheet';
import { fieldNamed, type FormField } from '../forms/fields';
import { LONGEST_PROSE } from '../prep/notes';
import type { RuleSystem } from '../rules/system/system';
import { LONGEST_NAME } from '../rules/traits';
import { normalized } from '../util/text';
import { FIGURE_COLUMNS, type FigureColumn } from './csv-figures';
import { SYNONYMS } from './csv-synonyms';

/** Several columns of a file may be matched to a column that `gathers`, and their cells are joined. */
export type Column = FormField & { group?: string; gathers?: boolean } & Partial<
    Pick<FigureColumn, 'figure' | 'read'>
  >;

const PROSE = { kind: 'text', longest: LONGEST_PROSE, gathers: true } as const;
const ARCHIVED: Column = { key: 'archived', label: 'Archived', kind: 'toggle' };

// In other people's bestiaries, "Lair" says that a monster has one, and "Init" is a bonus and not a total.
const TOKEN_COLUMNS: Column[] = [
  ...FOE_FIELDS.filter(({ key }) => ['icon', 'size', 'picture'].includes(key)),
  { key: 'tokenless', label: 'No token', kind: 'toggle' },
  { ...fieldNamed(FOE_FIELDS, 'init'), label: 'Acts on initiative', needsWholeHeading: true },
];

export function columnsOf({ sheet, content: { foes } }: RuleSystem): Column[] {
  // An export must say its unit, or a fast foe's tiles would be read back as feet.
  const own = sheet.fields.map((field) =>
    field.unit === 'tiles' ? { ...field, label: 'Speed in tiles' } : field,
  );
  return [
    { key: 'name', label: 'Name', kind: 'text', longest: LONGEST_NAME },
    ...FOE_FIELDS.slice(0, 1),
    { key: 'tags', label: 'Tags', ...PROSE },
    ...FIGURE_COLUMNS.filter(
      ({ figure, label }) => foes?.printed?.[figure] && !own.some((field) => field.label === label),
    ),
    ...TOKEN_COLUMNS,
    ...own,
    { key: 'abilities', label: 'Abilities', ...PROSE },
    { key: 'notes', label: 'Notes', ...PROSE },
    ARCHIVED,
  ];
}

export const lettersOf = (text: string): string => normalized(text).replace(/[^\p{L}\p{N}±]/gu, '');

export const isHitDice = (heading: string): boolean => /^(?:hd|hit ?dice)\b/i.test(heading);

/** Gives the columns that a heading may stand for, the likeliest first. */
export function headingReader(system: RuleSystem): (heading: string) => Column[] {
  const columns = columnsOf(system);
  const byHeading = new Map<string, Column[]>();
  const spellings = [
    ({ key, needsWholeHeading }: Column) => (needsWholeHeading ? [] : [key]),
    ({ label, aliases = [], needsWholeHeading }: Column) =>
      needsWholeHeading ? [label] : [label, ...aliases],
    ({ key }: Column) => SYNONYMS[key] ?? [],
  ];
  for (const spellingsOf of spellings)
    for (const column of columns)
      for (const word of spellingsOf(column).map(lettersOf))
        byHeading.set(word, uniq([...(byHeading.get(word) ?? []), column]));
  return (heading) =>
    byHeading.get(lettersOf(heading)) ??
    byHeading.get(lettersOf(heading.split(/[([]|[ _](?:ft|m)\.?$/i)[0] ?? '')) ??
    [];
}

/** A heading that will be read back as this column. */
export function headingFor(column: Column, read: (heading: string) => Column[]): string {
  const [first, second] = read(column.label).filter(({ figure }) => !figure);
  return first?.key === column.key && !second ? column.label : upperFirst(column.key);
}
