import type { Typed } from '../../../src-shared/play/commands';
import { formOf, type Field } from '../../../src-shared/play/fields';
import type { RuleSystem } from '../../../src-shared/play/system';
import { capitalised } from '../../../src-shared/text';
import { CREATURE_ICONS } from '../../ui/creature-icon';

type Form = Readonly<Record<string, string | undefined>>;

/** The fields of a form that hold something. */
export const filledIn = (form: Form): Typed =>
  Object.fromEntries(Object.entries(form).flatMap(([key, text]) => (text?.trim() ? [[key, text]] : [])));

/** The fields of a form that differ from how it opened. */
export const changedIn = (form: Form, opening: Form): Typed =>
  Object.fromEntries(
    Object.entries(form).flatMap(([key, text = '']) => (text === (opening[key] ?? '') ? [] : [[key, text]])),
  );

export const sheetFormOf = (system: RuleSystem, sheet: unknown): Typed =>
  formOf(
    Object.fromEntries(
      system.sheetFields.filter(({ group }) => group).map((field) => [field.key, field.get(sheet)]),
    ),
  );

/** A typed maximum is the creature's own, in a game whose gear adds to it. */
export const beforeGear = ({ wornHp }: RuleSystem, field: Field): Field =>
  wornHp && (field.key === 'max' || field.aliases?.includes('max'))
    ? { ...field, label: `${field.key === 'max' ? 'Max ' : ''}HP, unarmoured` }
    : field;

/** Commands take any word for an icon, since only the window knows which are bundled. */
export const withIconChoices = (field: Field): Field =>
  field.key === 'icon'
    ? {
        ...field,
        kind: 'choice',
        choices: CREATURE_ICONS.toSorted().map((value) => ({ value, label: capitalised(value) })),
      }
    : field;
