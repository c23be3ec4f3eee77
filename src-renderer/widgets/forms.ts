import { upperFirst } from 'es-toolkit';
import { formOf, type FormField } from '#shared/forms/fields';
import type { RawFields } from '#shared/forms/values';
import { CREATURE_ICONS } from '#shared/model/icons';
import type { RuleSystem } from '#shared/rules/system/system';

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

/** A typed maximum is the creature's own, in a game whose gear adds to it. */
export const beforeGear = ({ sheet: { wornHp } }: RuleSystem, field: FormField): FormField =>
  wornHp && (field.key === 'max' || field.aliases?.includes('max'))
    ? { ...field, label: `${field.key === 'max' ? 'Max ' : ''}HP, unarmoured` }
    : field;

/** Commands take any word for an icon, but a form offers those that there are. */
export const withIconChoices = (field: FormField): FormField =>
  field.key === 'icon'
    ? {
        ...field,
        kind: 'choice',
        choices: CREATURE_ICONS.toSorted().map((value) => ({ value, label: upperFirst(value) })),
      }
    : field;
