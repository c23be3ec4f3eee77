import { typedForm } from '../../../forms/fields';
import type { RawFields, Value } from '../../../forms/values';
import type { Card } from '../../../rules/system/designs';
import type { Rarity } from '../sheet';

export const RARITY_COLOURS = {
  common: undefined,
  magic: 'blue',
  rare: 'yellow',
  unique: 'brown',
} as const satisfies Record<Rarity, Card['colour']>;

/** Values as they would be typed, without those that are empty, off or 0. */
export const rawOf = (values: Record<string, Value | undefined>): RawFields =>
  Object.fromEntries(
    Object.entries(values).flatMap(([key, value]) => (value ? [[key, typedForm(value)]] : [])),
  );

/** The lines of a card that have something to say. */
export const cardLines = (lines: Record<string, string | false | undefined>): Card['lines'] =>
  Object.entries(lines).flatMap(([label, text]) => (text ? { label, text } : []));
