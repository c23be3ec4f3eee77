/** Format 1 stored what a trap does among its typed keys. Format 2 stores it as an activity. */

import { isPlainObject, mapValues, omit, pick } from 'es-toolkit';
import { TRAP } from '../features/traps/design-type';
import { withKeysRead } from '../features/traps/typed-keys';
import type { RawFields } from '../forms/values';
import type { DesignBody } from '../model/design';
import type { RuleSystem } from '../rules/system/system';
import { attempt } from '../util/refusal';
import { isRaw } from './format-1-activities';

const OLD_KEYS = ['attack', 'vs', 'damage', 'type', 'condition', 'rounds'];

/** No other type of design had these keys. */
const TRAP_ONLY_KEYS = ['notice', 'disarm', 'resets', 'fall', 'affliction', 'alarm'];

/** Keys that cannot be read, as a draft's may not be, are kept as a note. */
export function trapFrom(system: RuleSystem, raw: RawFields): DesignBody {
  const read = attempt(() => withKeysRead(system, { raw }));
  if (read.kind === 'value') return read.value;
  const text = Object.entries(pick(raw, OLD_KEYS))
    .map(([key, typed]) => `${key}: ${typed}`)
    .join('; ');
  return {
    raw: omit(raw, OLD_KEYS),
    activities: [{ name: raw.name ?? '', effect: [{ kind: 'note', text }] }],
  };
}

/** A draft does not name its type, but its id or the design that it was typed over mostly shows a trap. */
export const isTrapDraft = (id: string, over: RawFields | null): boolean =>
  id === `new ${TRAP}` || id.startsWith(`${TRAP} `) || TRAP_ONLY_KEYS.some((key) => over?.[key]);

/**
 * Upgrades traps at any depth: where they lie, and as designs. Those in the Workshop are known by their lane, and do not
 * name their kind. The command that lays a trap still takes the keys, so it is left alone.
 */
export function withTrapActivities(system: RuleSystem, data: unknown, lane?: string): unknown {
  if (Array.isArray(data)) return data.map((each) => withTrapActivities(system, each, lane));
  if (!isPlainObject(data)) return data;
  const isTrap = lane === `workshop ${TRAP}` || data.kind === TRAP || ('rect' in data && 'on' in data);
  return isTrap && isRaw(data.raw)
    ? { ...data, ...trapFrom(system, data.raw) }
    : mapValues(data, (value) => withTrapActivities(system, value, lane));
}
