/** Reads a definition as it was typed, and finds every problem with it. */

import { findField, readField, typedForm } from '../../../forms/fields';
import type { RawFields, Value } from '../../../forms/values';
import {
  definitionFrom,
  entriesIn,
  fieldsIn,
  isList,
  rawOf,
  SECTION_NAMES,
  SECTIONS,
  type Definition,
  type Problem,
  type RawDefinition,
  type SectionName,
} from '../../../model/definition';
import type { DefinitionField } from '../../../model/definition/specs';
import { attempt, reasonAgainst, refuse } from '../../../util/refusal';
import { normalized, oneOf, withCommas } from '../../../util/text';
import { withPresentModifiers } from '../base/condition-modifiers';
import type { Checks } from './checks';
import { checkFormula } from './formula-check';
import { descendedFrom, withPresentNames } from './lineage';

type Report = (key: string, reason: string) => void;

function readValue(field: DefinitionField, typed: string): Value {
  if (!field.isProse || field.kind !== 'text') return readField(field, typed);
  if (typed.trim() === '') refuse(`${field.label} cannot be empty.`);
  if (typed.length > field.longest)
    refuse(`${field.label} can be at most ${withCommas(field.longest)} characters long.`);
  return typed.trim();
}

/** A field that is left empty has its default, and one without a default must be filled in. */
function readEntry(section: SectionName, typed: RawFields, report: Report): object {
  const fields = fieldsIn(section);
  const { blank } = SECTIONS[section].fields;
  for (const key of Object.keys(typed).filter((each) => !fields.some((field) => field.key === each))) {
    const known = fields.flatMap((field) => (field.isInternal ? [] : field.key));
    report(key, `There is no “${key}” here. Use ${oneOf(known)}.`);
  }
  // Whether a field is shown goes by the values of the others, however they were spelt.
  const tidy: RawFields = {};
  let entry: object = blank;
  for (const field of fields) {
    const text = typed[field.key] ?? '';
    const isNeeded = field.blank === undefined && field.get(blank) === '';
    if ((text.trim() === '' && !isNeeded) || field.shownIf?.(tidy) === false) continue;
    const read = attempt(() => readValue(field, text));
    if (read.kind === 'refusal') report(field.key, read.reason);
    else {
      entry = field.set(entry, read.value);
      tidy[field.key] = typedForm(read.value);
    }
  }
  return entry;
}

/** Changes each form of a definition. */
const mapEntries = (
  definition: Definition,
  change: (section: SectionName, entry: object, place: number) => object,
): Definition =>
  definitionFrom(
    (section) => entriesIn<object>(definition[section]).map((entry, place) => change(section, entry, place)),
    definition.names,
  );

/** Gives each formula that is filled in to `change`, and puts what that gives in its place. */
const mapFormulas = (
  definition: Definition,
  change: (text: string, field: DefinitionField, section: SectionName, place: number) => string,
): Definition =>
  mapEntries(definition, (section, entry, place) =>
    fieldsIn(section).reduce((changed, field) => {
      const text = field.formula && String(field.get(entry));
      const next = text && change(text, field, section, place);
      return next === text ? changed : field.set(changed, next ?? '');
    }, entry),
  );

function checkNamesDiffer(section: SectionName, entries: readonly object[], place: number): void {
  const names = entries.map((entry) =>
    normalized(String(findField(fieldsIn(section), 'name')?.get(entry) ?? '')),
  );
  if (names[place] && names.indexOf(names[place]) < place) refuse(`Two are called “${names[place]}”.`);
}

export function readDefinition(
  changes: RawDefinition,
  before: Definition,
  checks: readonly Checks[],
): { definition: Definition; problems: Problem[] } {
  const problems: Problem[] = [];
  const reportIn =
    (section: SectionName, place: number): Report =>
    (key, reason) => {
      if (!problems.some((each) => each.section === section && each.place === place && each.key === key))
        problems.push({ section, place, key, reason });
    };
  const raw = { ...rawOf(before), ...changes };
  const typed = definitionFrom((section) => {
    if (!isList(section)) return [readEntry(section, raw[section], reportIn(section, 0))];
    const { most, title } = SECTIONS[section];
    if (raw[section].length > most) reportIn(section, most)('', `${title} can number at most ${most}.`);
    return raw[section]
      .slice(0, most)
      .map((entry, place) => readEntry(section, entry, reportIn(section, place)));
  }, []);
  const descended = descendedFrom(before, typed);
  const conditions = descended.conditions.map((condition) => ({
    ...condition,
    modifiers: withPresentModifiers(descended, condition.modifiers),
  }));
  const whole = mapFormulas({ ...descended, conditions }, (text) => withPresentNames(descended, text));

  const sound = mapFormulas(whole, (text, { key, formula = {}, get }, section, place) => {
    const reason = reasonAgainst(() => checkFormula(whole, text, formula));
    if (reason) reportIn(section, place)(key, reason);
    return reason ? String(get(SECTIONS[section].fields.blank)) : text;
  });
  for (const section of SECTION_NAMES) {
    const entries = entriesIn<object>(whole[section]);
    for (const [place, entry] of entries.entries()) {
      const all = checks.flatMap((each) => Object.entries(each[section] ?? {}));
      for (const [key, check] of [
        ...all,
        ['name', () => checkNamesDiffer(section, entries, place)] as const,
      ]) {
        const reason = reasonAgainst(() => check(entry as never, whole));
        if (reason) reportIn(section, place)(key, reason);
      }
    }
  }
  return { definition: sound, problems };
}
