/** Spell slots, which are typed as “4,3,2” and kept as the counters slot-1, slot-2 and so on. */

import { range } from 'es-toolkit';
import { readNumber } from '../../../forms/fields';
import type { Counter } from '../../../model/resource';
import { refuse } from '../../../util/refusal';

export const HIGHEST_SPELL_LEVEL = 9;

export const slotCounter = (level: number): string => `slot-${level}`;

/** With “pact” after them, they come back with a short rest too. */
export function readSlots(typed: string): Counter[] {
  const counts = typed
    .replace(/pact/i, '')
    .split(/[\s,;/]+/)
    .filter(Boolean);
  if (counts.length > HIGHEST_SPELL_LEVEL)
    refuse(`Slots go up to level ${HIGHEST_SPELL_LEVEL}. Write such as “4,3,2”.`);
  const back = /pact/i.test(typed) ? 'rest' : 'long rest';
  return counts.flatMap((count, place) => {
    const max = readNumber('A number of slots', count, 0, 99);
    return max > 0 ? { name: slotCounter(place + 1), max, back } : [];
  });
}

export function slotsText(slots: readonly Counter[]): string {
  const counts = range(1, HIGHEST_SPELL_LEVEL + 1).map(
    (level) => slots.find(({ name }) => name === slotCounter(level))?.max ?? 0,
  );
  const listed = counts.slice(0, counts.findLastIndex(Boolean) + 1).join(',');
  return slots[0]?.back === 'rest' ? `${listed} pact` : listed;
}
