import { findField, type Field } from '../play/fields';
import { FOE_FIELDS, plainTraits } from '../play/foe-sheet';
import type { RuleSystem } from '../play/system';
import { LONGEST_NAME } from '../play/traits';
import { LONGEST_PROSE } from '../prep/notes';
import { reasonAgainst } from '../refusal';
import { capitalised, folded } from '../text';
import type { CsvTable } from './csv';
import { readCell } from './csv-cells';

/** What a column of a bestiary can hold. Several columns can be put together under one that `gathers`. */
export type Column = Field & { group?: string; gathers?: boolean };

const PROSE = { kind: 'text', longest: LONGEST_PROSE, gathers: true } as const;
const ARCHIVED: Column = { key: 'archived', label: 'Archived', kind: 'toggle' };

const SYNONYMS: Record<string, readonly string[]> = {
  name: [
    'monster',
    'creature',
    'foe',
    'enemy',
    'npc',
    'monster name',
    'creature name',
    'foe name',
    'enemy name',
  ],
  hp: [
    'hit points',
    'hit point',
    'max hp',
    'hp max',
    'maximum hp',
    'average hp',
    'avg hp',
    'hits',
    'health',
    'health pool',
    'life',
  ],
  tags: ['tag', 'type', 'creature type', 'category', 'keywords', 'environment', 'habitat'],
  notes: ['note', 'description', 'comment', 'comments', 'remarks', 'tactics', 'lore'],
  abilities: ['ability', 'powers'],
  size: ['tiles'],
};

export function columnsOf({ sheetFields, abilities }: RuleSystem): Column[] {
  return [
    { key: 'name', label: 'Name', kind: 'text', longest: LONGEST_NAME },
    ...FOE_FIELDS.slice(0, 1),
    { key: 'tags', label: 'Tags', ...PROSE },
    ...FOE_FIELDS.slice(1),
    ...sheetFields,
    ...(abilities
      ? [{ key: 'abilities', label: abilities.noun ? `Own ${abilities.noun}s` : 'Abilities', ...PROSE }]
      : []),
    { key: 'notes', label: 'Notes', ...PROSE },
    ARCHIVED,
  ];
}

const lettersOf = (text: string): string => folded(text).replace(/[^\p{L}\p{N}±]/gu, '');

/** Gives the columns that a heading may stand for, the likeliest first. */
export function headingReader(system: RuleSystem): (heading: string) => Column[] {
  const columns = columnsOf(system);
  const byHeading = new Map<string, Column[]>();
  const spellings = [
    ({ key }: Column) => [key],
    ({ label, aliases = [] }: Column) => [label, ...aliases],
    ({ key }: Column) => SYNONYMS[key] ?? [],
  ];
  for (const spellingsOf of spellings)
    for (const column of columns)
      for (const word of spellingsOf(column).map(lettersOf))
        byHeading.set(word, [...new Set([...(byHeading.get(word) ?? []), column])]);
  return (heading) =>
    byHeading.get(lettersOf(heading)) ?? byHeading.get(lettersOf(heading.split('(')[0] ?? '')) ?? [];
}

/** A heading that will be read back as this column. */
export function headingFor(column: Column, read: (heading: string) => Column[]): string {
  const [first, second] = read(column.label);
  return first?.key === column.key && !second ? column.label : capitalised(column.key);
}

const ROWS_SAMPLED = 20;

/**
 * The key that each column goes under, or '' where it is left out. Where a heading could be two things, the cells
 * below it decide. A `headingRow` of 0 stands for a file without headings.
 */
export function matchColumns(system: RuleSystem, { rows, separator, headingRow }: CsvTable): string[] {
  const read = headingReader(system);
  const headings = rows[headingRow - 1] ?? [];
  const sample = rows.slice(headingRow, headingRow + ROWS_SAMPLED);
  const width = headingRow === 0 ? Math.max(...rows.map((row) => row.length)) : headings.length;
  const matched: string[] = Array.from({ length: width }, () => '');
  const tryCell = ({ key }: Column, cell: string): unknown => {
    const field = findField(system.sheetFields, key);
    const text = field && readCell(field, cell, separator);
    return text && plainTraits(system, { [key]: text });
  };
  const faults = (column: Column, at: number): number =>
    sample.filter((row) => reasonAgainst(() => tryCell(column, row[at] ?? ''))).length;
  const isKey = (heading: string): boolean => lettersOf(read(heading)[0]?.key ?? '') === lettersOf(heading);
  // "Name" is matched before "Monster", and in a game with no other use for it "Health" only where there is no "HP".
  const inOrder = [...headings.entries()].sort(([, a], [, b]) => Number(isKey(b)) - Number(isKey(a)));
  for (const [at, heading] of inOrder) {
    const free = read(heading).filter(({ key, gathers }) => gathers || !matched.includes(key));
    matched[at] = free.sort((a, b) => faults(a, at) - faults(b, at))[0]?.key ?? '';
  }
  return matched;
}
