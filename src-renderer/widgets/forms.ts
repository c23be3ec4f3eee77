import { upperFirst } from 'es-toolkit';
import { formOf, readField, type FormField } from '#shared/forms/fields';
import type { RawFields } from '#shared/forms/values';
import { CREATURE_ICONS } from '#shared/model/icons';
import { healthWords } from '#shared/rules/health-words';
import type { RuleSystem } from '#shared/rules/system/system';
import { inHealthWords } from '#shared/rules/traits';
import { attempt } from '#shared/util/refusal';

type Form = Readonly<Record<string, string | undefined>>;

/** The fields of a form that hold something. */
export const filledIn = (form: Form): RawFields =>
  Object.fromEntries(Object.entries(form).flatMap(([key, text]) => (text?.trim() ? [[key, text]] : [])));

/** The fields of a form that differ from how it opened. */
export const changedIn = (form: Form, opening: Form): RawFields =>
  Object.fromEntries(
    Object.entries(form).flatMap(([key, text = '']) => (text === (opening[key] ?? '') ? [] : [[key, text]])),
  );

export const sheetFormOf = (system: RuleSystem, sheet: unknown): RawFields =>
  formOf(
    Object.fromEntries(
      system.sheet.fields.filter(({ group }) => group).map((field) => [field.key, field.get(sheet)]),
    ),
  );

/** The ready-made sheet that these entries call for, if any. One that cannot be read yet is passed over. */
export function templateFor({ sheet }: RuleSystem, start: unknown, entries: RawFields): unknown {
  const typed = sheet.fields.reduce((made, field) => {
    const text = entries[field.key];
    const read = text === undefined ? undefined : attempt(() => field.set(made, readField(field, text)));
    return read?.kind === 'value' ? read.value : made;
  }, start);
  return sheet.template?.(typed, start);
}

/**
 * A field that every creature has, as this game words it. A typed maximum is the creature's own in a game whose gear adds
 * to it, and an empty one shows the formula in a game that the DM has given one.
 */
export function asInGame(system: RuleSystem, common: FormField): FormField {
  const field = inHealthWords(system, common);
  if (field.key !== 'max' && !field.aliases?.includes('max')) return field;
  const { wornHp, maxHpWhy, blank } = system.sheet;
  if (wornHp)
    return {
      ...field,
      label: `${field.key === 'max' ? 'Max ' : ''}${healthWords(system).label}, unarmoured`,
    };
  const formula = system.definable && maxHpWhy?.(blank);
  return formula ? { ...field, blank: formula, help: `Left empty, it is ${formula}.` } : field;
}

/** Commands take any word for an icon, but a form offers those that there are. */
export const withIconChoices = (field: FormField): FormField =>
  field.key === 'icon'
    ? {
        ...field,
        kind: 'choice',
        choices: CREATURE_ICONS.toSorted().map((value) => ({ value, label: upperFirst(value) })),
      }
    : field;
