import type { BoundField } from '../../forms/define';
import { choicesOf, type Choice } from '../../forms/fields';
import { property } from '../../rules/system/sheet-fields';
import { CHARACTER_FIELDS } from './character/describe';
import { readSusceptibilities } from './resistance';
import type { Sheet } from './sheet';
import { LEISURE_FIELDS } from './skills';
import { ARMORS } from './stats';
import {
  LEVEL,
  RARITY_CHOICES,
  readWeapon,
  STAT,
  WEAPON_PARTS,
  weaponText,
  type WeaponPart,
} from './weapons';

const BY_TYPE = {
  kind: 'text',
  longest: 200,
  check: (text: string): void => void readSusceptibilities(text),
} as const;

const ARMOR_CHOICES: readonly Choice[] = Object.entries(ARMORS).map(([value, { name }]) => ({
  value,
  label: `${value}, ${name}`,
  aliases: [name],
}));

export const SHEET_FIELDS: readonly BoundField<Sheet>[] = [
  property('strength', 'Stats', { key: 'str', aliases: ['strength'], label: 'Strength', ...STAT }),
  property('dexterity', 'Stats', { key: 'dex', aliases: ['dexterity'], label: 'Dexterity', ...STAT }),
  property('intelligence', 'Stats', {
    key: 'int',
    aliases: ['intelligence'],
    label: 'Intelligence',
    ...STAT,
  }),
  property('constitution', 'Stats', {
    key: 'con',
    aliases: ['constitution'],
    label: 'Constitution',
    ...STAT,
  }),
  property('speed', 'Stats', { key: 'speed', label: 'Speed', ...LEVEL }),
  property('initiativeBonus', 'Stats', { key: 'init-bonus', label: 'Initiative bonus', ...STAT }),
  {
    key: 'weapon',
    label: 'Weapon',
    kind: 'text',
    longest: 200,
    get: ({ weapon }) => weapon.die,
    set: (sheet, text) => ({ ...sheet, weapon: readWeapon(String(text)) }),
  },
  ...Object.entries(WEAPON_PARTS).map(([part, field]): BoundField<Sheet> => ({
    ...field,
    group: 'Weapon',
    get: ({ weapon }) => weapon[part as WeaponPart],
    set: (sheet, value) => ({ ...sheet, weapon: { ...sheet.weapon, [part]: value } }),
  })),
  {
    key: 'offhand',
    aliases: ['off-hand'],
    group: 'Weapon',
    label: 'Off-hand weapon',
    help: 'Its die and keywords, such as 1d6, dextrous, one-handed.',
    kind: 'text',
    longest: 200,
    blank: 'none',
    check: (text) => void readWeapon(text),
    get: ({ offHand }) => (offHand ? weaponText(offHand) : ''),
    set: (sheet, text) => ({ ...sheet, offHand: text === '' ? null : readWeapon(String(text)) }),
  },
  property('brawler', 'Weapon', {
    key: 'brawler',
    label: 'Trained unarmed',
    help: 'Threatens even without a melee weapon.',
    kind: 'toggle',
  }),
  property('armor', 'Defence', {
    key: 'armor',
    aliases: ['armour'],
    label: 'Armor',
    kind: 'choice',
    choices: ARMOR_CHOICES,
  }),
  property('armorLevel', 'Defence', {
    key: 'armor-level',
    aliases: ['armour-level'],
    label: 'Armor level',
    ...LEVEL,
  }),
  property('armorRarity', 'Defence', {
    key: 'armor-rarity',
    aliases: ['armour-rarity'],
    label: 'Armor rarity',
    kind: 'choice',
    choices: RARITY_CHOICES,
  }),
  property('atZero', 'Defence', {
    key: 'at-zero',
    label: 'At 0 HP',
    help: 'By its side, a hero flees the light and a foe dies.',
    kind: 'choice',
    choices: choicesOf({ 'by-side': 'By its side', flees: 'Flees the light', dies: 'Dies' }),
  }),
  property('resists', 'Defence', {
    key: 'resist',
    aliases: ['resists'],
    label: 'Resists',
    blank: 'none',
    help: 'Such as fire 5, cold half, poison all.',
    ...BY_TYPE,
  }),
  property('vulnerable', 'Defence', {
    key: 'vulnerable',
    label: 'Vulnerable to',
    blank: 'none',
    help: 'Such as fire 5, holy double.',
    ...BY_TYPE,
  }),
  property('shield', 'Defence', {
    key: 'shield',
    label: 'Shield',
    help: 'A one-handed weapon gains +1 accuracy only while the other hand is free.',
    kind: 'toggle',
  }),
  ...LEISURE_FIELDS,
  ...CHARACTER_FIELDS,
];
