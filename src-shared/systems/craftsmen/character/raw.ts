/** The fields and pieces of a card that the designs share. */

import { typedForm } from '../../../forms/fields';
import { choice, int } from '../../../forms/specs';
import type { RawFields, Value } from '../../../forms/values';
import type { Rarity } from '../../../model/find';
import type { Card } from '../../../rules/system/designs';
import { HIGHEST_LEVEL, RARITY_CHOICES } from '../terms';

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

export const RARITY = choice('Rarity', RARITY_CHOICES, { default: 'common', blank: 'common' });
export const ITEM_LEVEL = int('Item level', 0, HIGHEST_LEVEL, { default: 0, blank: '0' });
