/**
 * A definition is a game that the DM has made in forms. It is a number of sections, each one form or a list of like forms.
 * `systems/freeform/` checks it and plays it.
 */

import { mapValues } from 'es-toolkit';
import { z } from 'zod';
import type { Fields } from '../../forms/define';
import { typedForm } from '../../forms/fields';
import { rawFieldsSchema, type RawFields } from '../../forms/values';
import { COST, PHASE, ROUND } from './round';
import { COUNTER, FIGURE, HEALTH, INJURY, STAT } from './sheet';
import type { DefinitionField } from './specs';
import { ADVANTAGE, ATTACK, BAND, CHECK, DIFFICULTIES, HARM, SAVE, VERDICTS } from './tests';
import { ABOUT, ARTICLE, COIN, CONDITION, DISTANCES, EXPERIENCE, GEAR, RANGE, REST, TRAPS } from './world';

interface Form<Entry> {
  title: string;
  fields: Fields<Entry>;
}

interface List<Entry> extends Form<Entry> {
  /** What one entry is called. */
  noun: string;
  most: number;
}

const form = <Entry>(title: string, fields: Fields<Entry>): Form<Entry> => ({ title, fields });

const list = <Entry>(title: string, noun: string, most: number, fields: Fields<Entry>): List<Entry> => ({
  title,
  noun,
  most,
  fields,
});

export const SECTIONS = {
  about: form('Name', ABOUT),
  stats: list('Stats', 'stat', 200, STAT),
  figures: list('Derived figures', 'figure', 100, FIGURE),
  counters: list('Tracks and counters', 'counter', 20, COUNTER),
  health: form('Health', HEALTH),
  injuries: list('The table at 0', 'row', 100, INJURY),
  attack: form('Attacks', ATTACK),
  check: form('Checks', CHECK),
  save: form('Saves', SAVE),
  bands: list('Result bands', 'band', 30, BAND),
  verdicts: form('Names for outcomes', VERDICTS),
  advantage: form('Advantage', ADVANTAGE),
  difficulties: form('Difficulties', DIFFICULTIES),
  harm: form('Harm', HARM),
  round: form('The round', ROUND),
  phases: list('Phases', 'phase', 12, PHASE),
  costs: list('Kinds of action', 'kind of action', 20, COST),
  conditions: list('Conditions', 'condition', 100, CONDITION),
  distances: form('Distances', DISTANCES),
  ranges: list('Bands of distance', 'distance', 12, RANGE),
  rests: list('Rests', 'rest', 10, REST),
  coins: list('Coins', 'coin', 10, COIN),
  experience: form('Experience', EXPERIENCE),
  gear: form('Gear', GEAR),
  traps: form('Ready-made traps', TRAPS),
  reference: list('Reference text', 'article', 100, ARTICLE),
};

type Sections = typeof SECTIONS;
export type SectionName = keyof Sections;
export type ListName = {
  [Name in SectionName]: Sections[Name] extends { noun: string } ? Name : never;
}[SectionName];
export type EntryOf<Name extends SectionName> = Sections[Name]['fields']['blank'];

export const SECTION_NAMES = Object.keys(SECTIONS) as SectionName[];

export const isList = (name: SectionName): name is ListName => 'noun' in SECTIONS[name];

export const fieldsIn = (name: SectionName): readonly DefinitionField[] => SECTIONS[name].fields;

/** Every name that a stat, a figure, a counter or a coin has had, with its key. Sheets and foes that use an old name go on working. */
const formerNamesSchema = z.array(
  z.object({ section: z.enum(['stats', 'figures', 'counters', 'coins']), name: z.string(), key: z.string() }),
);

export type Definition = {
  [Name in SectionName]: Name extends ListName ? readonly EntryOf<Name>[] : EntryOf<Name>;
} & { names: z.infer<typeof formerNamesSchema> };

/** Some of the sections of a definition. */
export const definitionChangesSchema = z
  .object({
    ...mapValues(SECTIONS, ({ fields: { schema } }, name) => (isList(name) ? z.array(schema) : schema)),
    names: formerNamesSchema,
  })
  .partial() as z.ZodType<Partial<Definition>>;

/** A definition as it is typed, in the editor, a command or a file. Whatever is left out has its default. */
export type RawDefinition = { [Name in SectionName]?: Name extends ListName ? RawFields[] : RawFields };

export const rawDefinitionSchema = z
  .object(mapValues(SECTIONS, (_, name) => (isList(name) ? z.array(rawFieldsSchema) : rawFieldsSchema)))
  .partial() as z.ZodType<RawDefinition>;

/** Puts a definition together from the forms of each section. */
export const definitionFrom = (
  entriesOf: (section: SectionName) => readonly object[],
  names: Definition['names'],
): Definition => {
  const sections: object = mapValues(SECTIONS, (_, name) =>
    isList(name) ? entriesOf(name) : entriesOf(name)[0],
  );
  return { ...sections, names } as Definition;
};

export const BLANK_DEFINITION = definitionFrom(
  (name) => (isList(name) ? [] : [SECTIONS[name].fields.blank]),
  [],
);

/** The forms of one section: its entries, or its only one. */
export const entriesIn = <Entry>(section: Entry | readonly Entry[] | undefined): readonly Entry[] =>
  Array.isArray(section) ? section : section === undefined ? [] : [section as Entry];

/** One form as it would be typed, without the fields that have their defaults. */
function rawEntryOf(name: SectionName, entry: object): RawFields {
  const { blank } = SECTIONS[name].fields;
  const own = fieldsIn(name).filter(({ get }) => get(entry) !== get(blank));
  return Object.fromEntries(own.map(({ key, get }) => [key, typedForm(get(entry))]));
}

export const rawOf = (definition: Definition): Required<RawDefinition> =>
  mapValues(SECTIONS, (_, name) =>
    isList(name)
      ? definition[name].map((entry) => rawEntryOf(name, entry))
      : rawEntryOf(name, definition[name]),
  ) as Required<RawDefinition>;

/** What is wrong with one field. `place` is that of its entry in a list, and 0 in a form. */
export interface Problem {
  section: SectionName;
  place: number;
  key: string;
  reason: string;
}

/** A problem with its whereabouts, for a command or a file, such as "Stats, might, Starts as: …". */
export function problemText(raw: RawDefinition, { section, place, key, reason }: Problem): string {
  const entry = entriesIn<RawFields>(raw[section])[place];
  const which = isList(section) && (entry?.name || entry?.title || `${SECTIONS[section].noun} ${place + 1}`);
  const label = fieldsIn(section).find((field) => field.key === key)?.label;
  return `${[SECTIONS[section].title, which, label].filter(Boolean).join(', ')}: ${reason}`;
}
