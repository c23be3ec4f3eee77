/** Format 2 has plainer names for some of format 1's keys, facts and commands. */

import { isPlainObject, mapKeys } from 'es-toolkit';

const KEYS = new Map([
  ['posture', 'combatState'],
  ['scars', 'levelChanges'],
  ['tallies', 'counters'],
  ['working', 'breakdown'],
  ['written', 'raw'],
]);

/** These are renamed only in a fact or a command itself, since they hold text. */
const STEP_KEYS = new Map([
  ['fate', 'foeStatus'],
  ['lifting', 'fogMode'],
  ['lurker', 'roomFoe'],
]);

const TYPES = new Map([
  ['fogLifting', 'fogMode'],
  ['liftingSet', 'fogModeSet'],
  ['lurkerRoused', 'roomFoeRoused'],
  ['lurkerSettled', 'roomFoeSettled'],
  ['postureSet', 'combatStateSet'],
  ['tallySet', 'counterSet'],
  ['veilCondition', 'hideCondition'],
  ['veilStep', 'hideStep'],
]);

/**
 * Renames keys at any depth, but only those that hold an object or a list: text and numbers can be under keys that the
 * DM has named.
 */
export function withKeysRenamed(data: unknown): unknown {
  if (Array.isArray(data)) return data.map(withKeysRenamed);
  if (!isPlainObject(data)) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) =>
      typeof value === 'object' ? [KEYS.get(key) ?? key, withKeysRenamed(value)] : [key, value],
    ),
  );
}

export const withTypeRenamed = ({ type, ...rest }: { type: string }): object => ({
  type: TYPES.get(type) ?? type,
  ...mapKeys(rest, (_value, key) => STEP_KEYS.get(key) ?? key),
});
