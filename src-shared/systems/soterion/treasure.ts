import { pick } from 'es-toolkit';
import { filledIn, plainGear, readyGear } from '../../features/inventory/worn-gear';
import { defineFields, type Read } from '../../forms/define';
import { choice, int, text } from '../../forms/specs';
import type { RawFields } from '../../forms/values';
import type { DesignType } from '../../rules/system/designs';
import type { Treasure } from '../../rules/system/treasure';
import { IN_COPPER } from './coins';
import { ARMOR_KEYS, armorLabel, ARMORS, WEAPON_GROUPS, type Armor, type WeaponGroup } from './equipment';
import { levelOf } from './experience';
import { SHEET, type Sheet } from './sheet';
import { itemsIn } from './skills';

const ours = (name: string, group: WeaponGroup, dv: number): RawFields => ({ name, group, dv: `${dv}` });

const { blank } = SHEET;

const WEAPON_FIGURES = defineFields({
  group: choice('Weapon group', WEAPON_GROUPS, { default: blank.group, blank: blank.group }),
  damageValue: int('Damage value', 0, 999, {
    key: 'dv',
    default: blank.damageValue,
    blank: `${blank.damageValue}`,
  }),
  range: int('Range in tiles', 1, 999, { default: '', blank: 'by its group' }),
});

const WEAPON_NAME = defineFields({ weapon: text('Name', 40, { key: 'name', default: '' }) });

const WEAPON = plainGear<Sheet>({
  key: 'weapon',
  noun: 'weapon',
  plural: 'weapons',
  help: 'Our copy of the book gives the knife. The other damage values are ours.',
  figures: WEAPON_FIGURES,
  ready: [
    ...readyGear('book', [ours('Knife', 'small', 1)]),
    ...readyGear('ours', [
      ours('Dirk', 'small', 2),
      ours('Short Sword', 'short-blade', 3),
      ours('Long Sword', 'sword', 5),
      ours('Greatsword', 'two-handed-sword', 7),
      ours('Battle Axe', 'axe', 5),
      ours('Greataxe', 'two-handed-axe', 7),
      ours('Mace', 'blunt', 4),
      ours('Maul', 'two-handed-blunt', 6),
      ours('Pike', 'pole', 5),
      ours('Chain Whip', 'whip', 3),
      ours('Javelin', 'thrown', 3),
      ours('Hunting Bow', 'bow', 4),
    ]),
  ],
  places: [
    {
      key: 'main',
      label: 'Weapon',
      read: ({ weapon, group, damageValue, range }) =>
        weapon === '' && damageValue === blank.damageValue && [blank.group, 'unarmed'].includes(group)
          ? null
          : filledIn({ name: weapon, group, dv: `${damageValue}`, range: `${range}` }),
      put: (sheet, values) =>
        values
          ? { ...sheet, ...WEAPON_NAME.from(values), ...WEAPON_FIGURES.from(values) }
          : { ...sheet, ...WEAPON_FIGURES.blank, weapon: '', group: 'unarmed' },
    },
  ],
});

const SUITS = ARMOR_KEYS.filter((key) => key !== 'none');
const suitOf = (type: Armor): RawFields => ({ name: `${ARMORS[type].name} armor`, type });

const SUIT_CHOICES = SUITS.map((value) => ({ value, label: armorLabel(value) }));
const ARMOR_FIGURES = defineFields({
  type: choice('Type and rating', SUIT_CHOICES, { default: 'cloth', blank: 'cloth' }),
});

const ARMOR = plainGear<Sheet>({
  key: 'armor',
  noun: 'armor',
  plural: 'armor',
  help: 'The whole suits of the quick play rules.',
  figures: ARMOR_FIGURES,
  lines(values) {
    const { name, rating } = ARMORS[ARMOR_FIGURES.from(values).type];
    return [
      { label: 'Armor rating', text: `${rating}` },
      { label: 'Type', text: name },
    ];
  },
  ready: readyGear('book', SUITS.map(suitOf)),
  places: [
    {
      key: 'armor',
      label: 'Armor',
      read: ({ armor }) => (armor === 'none' ? null : suitOf(armor)),
      put: (sheet, values) => ({ ...sheet, armor: values ? ARMOR_FIGURES.from(values).type : 'none' }),
    },
  ],
});

const weaponIn = (raw: RawFields): Read<typeof WEAPON_FIGURES> =>
  WEAPON_FIGURES.read(pick(raw, ['group', 'dv']));
const armorIn = (raw: RawFields): Armor => ARMOR_FIGURES.read(pick(raw, ['type'])).type;

export const DESIGN_TYPES: readonly DesignType<Sheet>[] = [WEAPON, ARMOR];

export const TREASURE: Treasure<Sheet> = {
  help: 'Weapons are of the groups that the party fights with, and armor is a step or two up from what it wears.',
  modestSum: 10 * IN_COPPER.drachma,
  levelOf,
  craftsOf: ({ crafts }) => itemsIn(crafts),
  suits: (sheet, { kind, raw }) =>
    kind === WEAPON.key
      ? weaponIn(raw).group === sheet.group
      : [1, 2].includes(ARMOR_KEYS.indexOf(armorIn(raw)) - ARMOR_KEYS.indexOf(sheet.armor)),
  priceOf: ({ kind, raw }) =>
    10 * (kind === WEAPON.key ? weaponIn(raw).damageValue : ARMORS[armorIn(raw)].rating),
};
