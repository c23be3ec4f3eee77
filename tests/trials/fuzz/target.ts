import type { Chance } from '#shared/prep/chance';
import { attempt } from '#shared/util/refusal';

/** Hands one input to its reader, which gives what a DM would be shown or refuses. Says whether it was taken. */
export type Feed = (input: string, read: () => unknown) => boolean;

/** Makes one case from `chance`, which may be several inputs in a row, and feeds it. */
export type Target = (chance: Chance, feed: Feed) => void | Promise<void>;

const SLIP = /undefined|NaN|Infinity|\[object|\[native code/;

/** Throws where a value holds what only a bug puts there. A word that was in the input may be quoted back. */
function requireSound(shown: unknown, input: string) {
  if (typeof shown === 'number' && !Number.isFinite(shown)) throw new Error(`It gave the number ${shown}.`);
  if (typeof shown === 'function') throw new Error(`It gave the function ${shown.name}.`);
  if (typeof shown === 'object' && shown !== null)
    for (const each of shown instanceof Map ? shown : Object.values(shown)) requireSound(each, input);
  const slip = typeof shown === 'string' && SLIP.exec(shown);
  if (slip && !input.includes(slip[0]))
    throw new Error(`It said “${shown.slice(Math.max(0, slip.index - 80), slip.index + 80)}”.`);
}

/** A result or a refusal in words passes. Anything else is thrown. */
export const judge: Feed = (input, read) => {
  const outcome = attempt(read);
  if (outcome.kind === 'refusal' && !/\p{L}{2}/u.test(outcome.reason)) throw new Error('It gave no reason.');
  requireSound(outcome, input);
  return outcome.kind === 'value';
};

/** Makes a valid input only once. */
export function once<Key, Value>(make: (key: Key) => Value) {
  const made = new Map<Key, Value>();
  return (key: Key) => made.get(key) ?? made.set(key, make(key)).get(key)!;
}
