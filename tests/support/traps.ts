import type { RawFields } from '#shared/forms/values';
import type { DesignBody } from '#shared/model/design';

/** The design of a trap that deals damage with no roll. */
export const harmfulTrap = (raw: RawFields, formula: string): DesignBody => ({
  raw,
  activities: [{ name: raw.name, effect: [{ kind: 'damage', amount: { formula } }] }],
});
