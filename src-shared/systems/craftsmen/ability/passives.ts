import type { Bonus } from '../../../rules/system/rolls';
import { onceFor } from '../../../util/memo';
import { readSusceptibilities } from '../resistance';
import type { Sheet } from '../sheet';
import { readAbility, type Ability } from './ability';
import { powersOn } from './gear-powers';
import type { Part } from './phrases';

/** A creature's own passives, and the properties of what it wields and wears. */
export const passivesOn = onceFor((sheet: Sheet): Ability[] => {
  const gear = powersOn(sheet).flatMap(({ moment, raw }) => (moment === 'effect' ? [raw] : []));
  return [...sheet.abilities, ...gear].map(readAbility).filter(({ usage }) => usage === 'passive');
});

export const traitsOf = (sheet: Sheet, what: Extract<Part, { kind: 'trait' }>['what']): string[] =>
  passivesOn(sheet).flatMap(({ effect }) =>
    effect.flatMap((part) => (part.kind === 'trait' && part.what === what ? part.text : [])),
  );

/** How much resistance takes off damage of one type, and how much vulnerability adds. */
export function susceptibilityOf(sheet: Sheet, type: string, amount: number): Bonus[] {
  if (amount <= 0) return [];
  // Two of one type do not add up: the greater counts.
  const share = (own: string, what: 'resist' | 'vulnerable'): number =>
    Math.max(
      ...[own, ...traitsOf(sheet, what)].map((text) => readSusceptibilities(text).get(type)?.(amount) ?? 0),
    );
  return [
    { label: `Resists ${type}`, value: -Math.min(amount, share(sheet.resists, 'resist')) },
    { label: `Vulnerable to ${type}`, value: share(sheet.vulnerable, 'vulnerable') },
  ];
}
