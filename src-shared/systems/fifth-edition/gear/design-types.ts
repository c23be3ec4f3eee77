/** The kinds of gear that the Workshop designs, with their cards and slots. */

import { upperFirst } from 'es-toolkit';
import { plainGear, readyGear } from '../../../features/inventory/worn-gear';
import { defineFields } from '../../../forms/define';
import { dice } from '../../../forms/specs';
import type { RawFields, Values } from '../../../forms/values';
import type { Card, DesignType } from '../../../rules/system/designs';
import { withBonus } from '../../../rules/system/printed-figures';
import { signed } from '../../../util/text';
import { ARMOUR_FIELDS, SHIELD_FIELDS } from '../sheet/armour';
import { PRICE } from '../sheet/gear-fields';
import type { Sheet } from '../sheet/sheet';
import { filledLines } from '../words/card';
import { ARMOUR_DESIGNS, POTION_DESIGNS, SHIELD_DESIGNS, SUPPLY_DESIGNS } from './goods';
import { WEAPON_DESIGNS, WEAPON_FIELDS } from './weapons';
import { WEAPON_SLOTS } from './wielding';

/** The sheet holds no figure of its gear: the rules read what is worn. */
const place = (
  key: string,
  label: string,
): { key: string; label: string; read(sheet: Sheet): RawFields | null; put(sheet: Sheet): Sheet } => ({
  key,
  label,
  read: ({ gear }) => gear?.[key]?.raw ?? null,
  put: (sheet) => sheet,
});

function weaponLines(values: Values): Card['lines'] {
  const { damage, type, versatile, range, longRange, mastery, plus = 0, price } = WEAPON_FIELDS.from(values);
  const properties = WEAPON_FIELDS.filter(({ kind, key }) => kind === 'toggle' && values[key]);
  return filledLines({
    Damage: `${withBonus(damage, plus)} ${type}${versatile ? `, or ${withBonus(versatile, plus)} in two hands` : ''}`,
    'To hit': plus > 0 && signed(plus),
    Range: range !== undefined && `${range}/${longRange ?? range} feet`,
    Properties: upperFirst(properties.map(({ label }) => label.toLowerCase()).join(', ')),
    Mastery: mastery && upperFirst(mastery),
    Price: plus === 0 && price,
  });
}

const weapons = plainGear<Sheet>({
  key: 'weapon',
  noun: 'weapon',
  plural: 'weapons',
  help: 'Each weapon that a creature has equipped is one of its attacks.',
  figures: WEAPON_FIELDS,
  lines: weaponLines,
  ready: readyGear('book', WEAPON_DESIGNS),
  places: Object.entries(WEAPON_SLOTS).map(([key, label]) => place(key, label)),
});

const WITH_DEXTERITY = { light: ' + Dexterity', medium: ' + Dexterity, at most 2', heavy: '' };

const ARMOUR = plainGear<Sheet>({
  key: 'armor',
  noun: 'armour',
  plural: 'armour',
  help: 'While it is worn, it takes the place of the armour class on the sheet.',
  figures: ARMOUR_FIELDS,
  lines(values) {
    const { ac, weight, strength, noisy, plus = 0, price } = ARMOUR_FIELDS.from(values);
    return filledLines({
      AC: `${ac + plus}${WITH_DEXTERITY[weight]}`,
      Kind: upperFirst(weight),
      Needs: strength !== undefined && `Strength ${strength}`,
      Stealth: noisy && 'Disadvantage',
      Price: plus === 0 && price,
    });
  },
  ready: readyGear('book', ARMOUR_DESIGNS),
  places: [place('armor', 'Armour')],
});

const SHIELD = plainGear<Sheet>({
  key: 'shield',
  noun: 'shield',
  plural: 'shields',
  help: 'It adds to the armour class, be that typed or worn.',
  figures: SHIELD_FIELDS,
  lines(values) {
    const { ac, plus = 0, price } = SHIELD_FIELDS.from(values);
    return filledLines({ AC: signed(ac + plus), Price: plus === 0 && price });
  },
  ready: readyGear('book', SHIELD_DESIGNS),
  places: [place('shield', 'Shield')],
});

export const POTION_FIELDS = defineFields({ heals: dice('Heals', { blank: 'nothing' }), price: PRICE });

export const POTION = plainGear<Sheet>({
  key: 'potion',
  noun: 'potion',
  plural: 'potions',
  help: 'Whoever carries one can drink it or give it to another, with Drink a potion.',
  figures: POTION_FIELDS,
  ready: readyGear('book', POTION_DESIGNS),
  places: [],
});

const SUPPLIES = plainGear<Sheet>({
  key: 'gear',
  noun: 'adventuring gear',
  plural: 'adventuring gear',
  help: 'It is bought, carried and sold. What it does is for you to judge.',
  figures: defineFields({ price: PRICE }),
  ready: readyGear('book', SUPPLY_DESIGNS),
  places: [],
});

/** A piece with a bonus is a magic item, though it bears no enchantment. */
const withRarity = (kind: DesignType<Sheet>): DesignType<Sheet> => ({
  ...kind,
  card: (raw, house) => ({ ...kind.card(raw, house), ...(Number(raw.plus) > 0 && { rarity: 'magic' }) }),
});

export const GEAR_TYPES: readonly DesignType<Sheet>[] = [
  { ...weapons, slots: weapons.slots?.map((slot) => ({ ...slot, fillsFirst: true })) },
  ARMOUR,
  SHIELD,
  POTION,
  SUPPLIES,
].map(withRarity);
