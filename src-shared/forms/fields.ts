import { formulaText, parseFormula } from '../dice/notation';
import { refuse } from '../util/refusal';
import { formatNumber, normalized, oneOf } from '../util/text';
import type { RawFields, Value, Values } from './values';

export interface Choice<Key extends string = string> {
  value: Key;
  label: string;
  aliases?: readonly string[];
  /** The heading that it stands under in a long list. */
  group?: string;
}

export interface FieldLooks {
  key: string;
  label: string;
  aliases?: readonly string[];
  help?: string;
  /** What an empty field stands for. A field that has this may be left empty. */
  blank?: string;
  /** What a speed is measured in, so that an import can tell which column takes which figures. */
  unit?: 'tiles' | 'feet' | 'metres' | 'percent';
  /** Stat blocks use its key for other things, so a spreadsheet's column must have its whole label. */
  needsWholeHeading?: boolean;
  /** Forms give it more room. */
  wide?: boolean;
  /** The form that adds a creature asks for it straight after the name. */
  essential?: boolean;
  /** Forms keep it folded away until asked. */
  rare?: boolean;
  /** It is still taken, since stored things may have it, but it is offered nowhere. */
  isRetired?: boolean;
}

export type FieldKind =
  /**
   * `usual` is what the key stands for when it is typed alone. With `orDice`, dice are taken too, and read as text. `named`
   * are words that stand for numbers.
   */
  | {
      kind: 'number';
      min: number;
      max: number;
      usual?: number;
      orDice?: boolean;
      named?: ReadonlyMap<string, number>;
    }
  | { kind: 'toggle' }
  | { kind: 'choice'; choices: readonly Choice[] }
  | { kind: 'dice' }
  /** `check` refuses text that has a form of its own and breaks it. Forms offer the `suggestions`. */
  | { kind: 'text'; longest: number; check?(text: string): void; suggestions?: readonly string[] };

/** One thing that the DM can type. Forms, completion and the command language are all built from these. */
export type FormField = FieldLooks & FieldKind;

const YES = ['on', 'yes', 'true', '1'];
const NO = ['off', 'no', 'false', '0'];

export const choicesOf = <Key extends string>(labels: Readonly<Record<Key, string>>): Choice<Key>[] =>
  Object.entries<string>(labels).map(([value, label]) => ({ value: value as Key, label }));

export const findChoice = (choices: readonly Choice[], text: string): Choice | undefined =>
  choices.find(({ value, aliases = [] }) =>
    [value, ...aliases].some((word) => normalized(word) === normalized(text)),
  );

export const findField = <F extends FormField>(fields: readonly F[], key: string): F | undefined =>
  fields.find((field) => field.key === normalized(key) || field.aliases?.includes(normalized(key)));

export const fieldNamed = <F extends FormField>(fields: readonly F[], key: string): F =>
  findField(fields, key) ??
  refuse(
    `There is no “${key}” here.${fields.length > 0 ? ` Use ${oneOf(fields.flatMap((field) => (field.isRetired ? [] : field.key)))}.` : ''}`,
  );

export function readNumber(label: string, text: string, min: number, max: number): number {
  const digits = text.trim().replace(/^[−–]/, '-');
  if (!/^[+-]?\d+$/.test(digits)) {
    refuse(digits === '' ? `${label} needs a number.` : `${label} must be a whole number, not “${text}”.`);
  }
  // Adding zero turns a typed "-0" into 0, which is all that JSON can store.
  const value = Number(digits) + 0;
  if (value < min || value > max)
    refuse(`${label} must be from ${formatNumber(min)} to ${formatNumber(max)}, not ${digits}.`);
  return value;
}

export function readText(label: string, text: string, longest: number): string {
  const tidy = text.trim().replace(/\s+/g, ' ');
  if (tidy === '') refuse(`${label} cannot be empty.`);
  if (tidy.length > longest) refuse(`${label} can be at most ${longest} characters long.`);
  return tidy;
}

function digitsFor(label: string, named: ReadonlyMap<string, number>, text: string): string {
  if (!/\p{L}/u.test(text)) return text;
  const found = named.get(normalized(text).replaceAll('_', ' '));
  return String(found ?? refuse(`${label} is ${oneOf(['a number', ...named.keys()])}, not “${text}”.`));
}

/** Checks what was typed. An empty field that may be empty reads as ''. */
export function readField(field: FormField, text: string): Value {
  if (field.blank !== undefined && text.trim() === '') return '';
  switch (field.kind) {
    case 'number':
      if (field.orDice && /d/i.test(text)) return formulaText(parseFormula(text));
      return readNumber(
        field.label,
        field.named ? digitsFor(field.label, field.named, text) : text,
        field.min,
        field.max,
      );
    case 'toggle':
      if (![...YES, ...NO].includes(normalized(text))) refuse(`${field.label} is on or off, not “${text}”.`);
      return YES.includes(normalized(text));
    case 'choice':
      return (
        findChoice(field.choices, text)?.value ??
        refuse(`${field.label} is ${oneOf(field.choices.map(({ value }) => value))}, not “${text}”.`)
      );
    case 'dice':
      return formulaText(parseFormula(text));
    case 'text':
      if (text.length <= field.longest) field.check?.(text);
      return readText(field.label, text, field.longest);
  }
}

/** Reads a set of options under their fields' own keys, leaving out the empty ones. */
export function readFields(fields: readonly FormField[], typed: RawFields): Values {
  const values: Record<string, Value> = {};
  for (const key in typed) {
    const field = fieldNamed(fields, key);
    const value = readField(field, typed[key] ?? '');
    if (value !== '') values[field.key] = value;
  }
  return values;
}

/** What was typed, unread, under its fields' own keys and without the empty ones. */
export const tidied = (fields: readonly FormField[], typed: RawFields): RawFields =>
  Object.fromEntries(
    Object.entries(typed).flatMap(([key, text]) =>
      text.trim() ? [[fieldNamed(fields, key).key, text.trim()]] : [],
    ),
  );

/** A value as it would be typed. */
export const typedForm = (value: Value): string =>
  typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value);

/** A value as the log words it. */
export function shownForm(field: FormField, value: Value): string {
  if (value === '') return field.blank ?? '';
  if (typeof value === 'number') return formatNumber(value);
  return (field.kind === 'choice' && findChoice(field.choices, String(value))?.label) || typedForm(value);
}

export const formOf = (values: Values): RawFields =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, typedForm(value)]));
