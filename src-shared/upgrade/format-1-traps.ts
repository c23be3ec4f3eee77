/** Format 1 stored what a trap does among its typed keys. Format 2 stores it as an activity. */

import { isPlainObject, mapValues } from 'es-toolkit';
import { TRAP } from '../features/traps/design-type';
import { withKeysRead } from '../features/traps/typed-keys';
import { rawFieldsSchema } from '../forms/values';
import type { RuleSystem } from '../rules/system/system';
import { attempt } from '../util/refusal';

/** A trap that cannot be read is left as it is, and its card then says what is wrong. */
function upgradeTrap(system: RuleSystem, trap: Record<string, unknown>): unknown {
  const { data: raw } = rawFieldsSchema.safeParse(trap.raw);
  const read = raw && attempt(() => withKeysRead(system, { raw }));
  return read?.kind === 'value' ? { ...trap, ...read.value } : trap;
}

/**
 * Upgrades traps at any depth: where they lie, and as designs. Those in the Workshop are known by their lane, and
 * do not name their kind. The command that lays a trap still takes the keys, so it is left alone.
 */
export function withTrapActivities(system: RuleSystem, data: unknown, lane?: string): unknown {
  if (Array.isArray(data)) return data.map((each) => withTrapActivities(system, each, lane));
  if (!isPlainObject(data)) return data;
  const isTrap =
    'raw' in data && (lane === 'workshop trap' || data.kind === TRAP || ('rect' in data && 'on' in data));
  return isTrap
    ? upgradeTrap(system, data)
    : mapValues(data, (value) => withTrapActivities(system, value, lane));
}
