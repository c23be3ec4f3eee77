/** What worn armour and a shield do to a sheet. */

import { defineFields, type Read } from '../../../forms/define';
import { capitalised, choice, int, toggle } from '../../../forms/specs';
import type { RawFields } from '../../../forms/values';
import type { Part } from '../../../model/activity';
import type { LentActivity } from '../../../rules/system/activities';
import { onceFor } from '../../../util/memo';
import { modifierOf } from '../words/scores';
import { figuresIn, MAGIC_PLUS, PRICE } from './gear-fields';
import type { Sheet } from './sheet';

export const ARMOUR_FIELDS = defineFields({
  ac: int('Armour class', 10, 30, { default: 11, blank: '11' }),
  weight: choice('Kind', capitalised(['light', 'medium', 'heavy']), {
    default: 'light',
    blank: 'light',
    help: 'Light armour adds Dexterity, medium at most 2 of it, and heavy none.',
  }),
  strength: int('Strength needed', 1, 30, {
    sparse: true,
    blank: 'none',
    help: 'A weaker wearer is 10 feet slower.',
  }),
  noisy: toggle('Disadvantage on Stealth', { sparse: true }),
  plus: MAGIC_PLUS,
  price: PRICE,
});
export type Armour = Read<typeof ARMOUR_FIELDS>;

export const SHIELD_FIELDS = defineFields({
  ac: int('Bonus to AC', 0, 9, { default: 2, blank: '2' }),
  plus: MAGIC_PLUS,
  price: PRICE,
});

export const armourIn = onceFor((raw: RawFields): Armour => figuresIn(ARMOUR_FIELDS, raw));

export function acInArmour({ ac, weight, plus = 0 }: Armour, dex: number): number {
  const nimbleness = modifierOf(dex);
  return ac + plus + (weight === 'light' ? nimbleness : weight === 'medium' ? Math.min(2, nimbleness) : 0);
}

const shieldBonusIn = onceFor((raw: RawFields): number => {
  const { ac, plus = 0 } = figuresIn(SHIELD_FIELDS, raw);
  return ac + plus;
});

/** Armour class before any modifier. Worn armour takes the place of the typed figure, and a shield adds to either. */
export function wornAcOf({ ac, dex, gear }: Sheet): number {
  if (!gear) return ac;
  const body = gear.armor ? acInArmour(armourIn(gear.armor.raw), dex) : ac;
  return body + (gear.shield ? shieldBonusIn(gear.shield.raw) : 0);
}

const SLOWED: Part = { kind: 'modifier', modifier: { what: 'speed', amount: -10 } };
const NOISY: Part = {
  kind: 'modifier',
  modifier: { what: 'stealth checks', amount: 0, edge: 'disadvantage' },
};

/** The drawbacks of worn armour, as a passive. */
export function armourDrawbacksOf({ str, gear }: Sheet): LentActivity[] {
  const raw = gear?.armor?.raw;
  if (!raw) return [];
  const { strength = 0, noisy } = armourIn(raw);
  const effect = [...(str < strength ? [SLOWED] : []), ...(noisy ? [NOISY] : [])];
  return effect.length > 0
    ? [{ activity: { name: raw.name ?? 'Armour', passive: true, effect }, known: true }]
    : [];
}
