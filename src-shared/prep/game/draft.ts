/** A game's definition while the DM is typing it, and what applying it would do. */

import { dequal } from 'dequal';
import { readField, shownForm, typedForm } from '../../forms/fields';
import type { RawFields } from '../../forms/values';
import {
  BLANK_DEFINITION,
  fieldsIn,
  rawOf,
  SECTION_NAMES,
  SECTIONS,
  type Definition,
  type Problem,
  type RawDefinition,
  type SectionName,
} from '../../model/definition';
import type { DefinitionField } from '../../model/definition/specs';
import type { Foe } from '../../model/foe';
import type { Sample } from '../../rules/system/content';
import { attempt } from '../../util/refusal';
import { allOf } from '../../util/text';
import { bestiaryOf } from '../bestiary';
import type { Campaign } from '../binder';

/** A starting point or a file replaces every section, even those that it leaves out. */
export const withEverySection = (raw: RawDefinition): Required<RawDefinition> => ({
  ...rawOf(BLANK_DEFINITION),
  ...raw,
});

/** What a field stands for while it is empty, as it would be typed. */
export const defaultIn = (section: SectionName, field: DefinitionField): string =>
  typedForm(field.get(SECTIONS[section].fields.blank));

/** A field's text in its usual spelling, since a file may have "yes" for "on". It is empty where it cannot be read. */
export function tidyIn(field: DefinitionField, typed: RawFields): string {
  const text = typed[field.key] ?? '';
  if (field.kind !== 'toggle' && field.kind !== 'choice') return text.trim();
  const read = attempt(() => readField(field, text));
  return read.kind === 'value' ? typedForm(read.value) : '';
}

/** The fields that a form shows, given what is typed in it. */
export function shownFieldsIn(section: SectionName, typed: RawFields): DefinitionField[] {
  const tidy: RawFields = {};
  return fieldsIn(section).filter((field) => {
    if (field.isInternal || field.shownIf?.(tidy) === false) return false;
    const text = tidyIn(field, typed);
    if (text !== '') tidy[field.key] = text;
    return true;
  });
}

/** An entry of a list in one line: its name, if it has one, and what else has been given. */
export function summaryOf(section: SectionName, typed: RawFields): { name: string; details: string[] } {
  const fields = shownFieldsIn(section, typed).filter(({ rare }) => !rare);
  const naming = fields.find(({ key }) => key === 'name' || key === 'title');
  const details = fields.flatMap((field) => {
    const usual = defaultIn(section, field);
    const text = tidyIn(field, typed) || usual;
    if (field.kind === 'toggle') return text === 'on' && usual !== 'on' ? field.label : [];
    if (field === naming || text === '' || (naming && text === usual && field.kind === 'choice')) return [];
    const isPlain = field.isProse ?? (field.kind === 'choice' && (!naming || field.key === 'kind'));
    return isPlain ? shownForm(field, text) : `${field.label}: ${shownForm(field, text)}`;
  });
  return { name: naming ? (typed[naming.key] ?? '') : '', details };
}

/** The typed sections that have a problem, or that read as something else than the game has now. */
export const changedSections = (
  typed: RawDefinition,
  before: Definition,
  { definition, problems }: { definition: Definition; problems: readonly Problem[] },
): SectionName[] =>
  SECTION_NAMES.filter(
    (name) =>
      name in typed &&
      (problems.some(({ section }) => section === name) || !dequal(definition[name], before[name])),
  );

/** What a change does to the values that creatures already have, in sentences. */
export function effectsOnValues(before: Definition, after: Definition): string[] {
  const entries = (['stats', 'counters'] as const).flatMap((section) =>
    before[section].map(({ name, key }) => ({
      name,
      now: after[section].find((entry) => entry.key === key)?.name,
    })),
  );
  const renamed = entries.flatMap(({ name, now }) => (now && now !== name ? `${name} becomes ${now}` : []));
  const removed = entries.flatMap(({ name, now }) => (now === undefined ? name : []));
  return [
    ...(renamed.length > 0 ? [`Renamed: ${allOf(renamed)}. Values are kept, and formulas follow.`] : []),
    ...(removed.length > 0
      ? [`Removed: ${allOf(removed)}. Values stay stored, and come back with the name.`]
      : []),
  ];
}

/** A sample's foes that the bestiary does not have yet. */
export const missingFoes = (campaign: Campaign, { foes = [] }: Sample): Foe[] =>
  foes.filter(({ id }) => !bestiaryOf(campaign).get(id));

export function addSampleFoes(campaign: Campaign, sample: Sample): void {
  const foes = missingFoes(campaign, sample);
  if (foes.length > 0) bestiaryOf(campaign).put(`Add the foes of ${sample.name}`, ...foes);
}
