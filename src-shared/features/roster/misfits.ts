/**
 * A game that the DM defines can change under a stored foe. A value that no longer fits stays stored, and the foe is
 * played without it until the value or the game is mended.
 */

import { omit, pickBy } from 'es-toolkit';
import { findField, readField } from '../../forms/fields';
import type { RawFields } from '../../forms/values';
import type { RuleSystem } from '../../rules/system/system';
import { JOINING_FIELDS } from '../../rules/traits';
import { reasonAgainst, refuse } from '../../util/refusal';

export interface Misfit {
  key: string;
  text: string;
  reason: string;
}

export function misfitsIn({ definable, sheet }: RuleSystem, traits: RawFields): Misfit[] {
  if (!definable) return [];
  return Object.entries(traits).flatMap(([key, text]) => {
    if (findField(JOINING_FIELDS, key)) return [];
    const field = findField(sheet.fields, key);
    const reason = field
      ? reasonAgainst(() => readField(field, text))
      : `The game has no stat called “${key}”, which is given as ${text}.`;
    return reason === null ? [] : { key, text, reason };
  });
}

export function withoutMisfits(system: RuleSystem, traits: RawFields): RawFields {
  const keys = misfitsIn(system, traits).map(({ key }) => key);
  return keys.length === 0 ? traits : omit(traits, keys);
}

/** What the DM types now must fit, unlike what was stored. */
export function requireFitting(system: RuleSystem, typed: RawFields): void {
  const [misfit] = misfitsIn(system, typed);
  if (misfit) refuse(misfit.reason);
}

/** Stored traits with typed ones in their place, under whichever of a stat's names they were stored. An empty one is dropped. */
export function changedTraits(system: RuleSystem, stored: RawFields, typed: RawFields): RawFields {
  if (!system.definable) return { ...stored, ...typed };
  const filled = pickBy(typed, (text) => text.trim() !== '') as RawFields;
  requireFitting(system, filled);
  const nameOf = (key: string): string => findField(system.sheet.fields, key)?.key ?? key;
  const given = Object.keys(typed).map(nameOf);
  return { ...(pickBy(stored, (_text, key) => !given.includes(nameOf(key))) as RawFields), ...filled };
}

/** What the DM is told of them. It is empty where everything fits. */
export const misfitText = (name: string, misfits: readonly Misfit[]): string =>
  misfits.length === 0
    ? ''
    : `${name} is played without what does not fit the game. ${misfits.map(({ reason }) => reason).join(' ')}`;
