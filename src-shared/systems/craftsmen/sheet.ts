/** A creature's sheet: its combat stats, non-combat stats, equipment and abilities. */

import { sortBy, upperFirst } from 'es-toolkit';
import { z } from 'zod';
import { defineFields, group, sharing, storedList, type BoundField, type Read } from '../../forms/define';
import { choice, eachOf, int, text, toggle } from '../../forms/specs';
import { rawFieldsSchema } from '../../forms/values';
import { activitySchema } from '../../model/activity';
import { wornFindSchema } from '../../model/find';
import { COMMON_SHEET } from '../../rules/common-sheet';
import { PROPERTIES } from './ability/properties';
import {
  ARMOR_TYPES,
  ARMORS,
  COMBAT_STATS,
  HIGHEST_LEVEL,
  HIGHEST_STAT,
  NON_COMBAT_STATS,
  POINTS_PER_ABILITY,
  RARITY_CHOICES,
} from './terms';
import { readWeapon, WEAPON_FIELDS, WEAPON_PARTS, weaponText } from './weapons';

const trinketSchema = z.object({ raw: rawFieldsSchema, find: wornFindSchema.optional() });
export type Trinket = z.infer<typeof trinketSchema>;

const ARMOR_CHOICES = ARMOR_TYPES.map((type) => ({ ...type, aliases: [ARMORS[type.value].name] }));
const STORED_EMPTY = { sparse: false, default: '', group: 'Defence' } as const;
const ZERO = { sparse: true, blank: '0' } as const;
const NONE = { sparse: true, blank: 'none' } as const;

export const SHEET = defineFields({
  ...eachOf(COMBAT_STATS, (stat) =>
    int(upperFirst(stat), -99, HIGHEST_STAT, {
      key: stat.slice(0, 3),
      default: 0,
      aliases: [stat],
      group: 'Stats',
    }),
  ),
  speed: int('Speed', 0, 99, { unit: 'tiles', default: 6, group: 'Stats' }),
  initiativeBonus: int('Initiative bonus', -99, 99, { key: 'init-bonus', default: 0, group: 'Stats' }),
  weapon: group(WEAPON_PARTS),
  offHand: text('Off-hand weapon', 200, {
    key: 'offhand',
    aliases: ['off-hand'],
    group: 'Weapon',
    help: 'Its die and keywords, such as 1d6, dextrous, one-handed.',
    blank: 'none',
    default: null,
    schema: WEAPON_FIELDS.schema.nullable(),
    check: readWeapon,
    parse: readWeapon,
    print: weaponText,
  }),
  brawler: toggle('Trained unarmed', {
    default: false,
    group: 'Weapon',
    help: 'Threatens even without a melee weapon.',
  }),
  ...sharing(
    { group: 'Defence' },
    {
      armor: choice('Armor', ARMOR_CHOICES, { default: 'A', aliases: ['armour'] }),
      armorLevel: int('Armor level', 0, HIGHEST_LEVEL, { default: 0, aliases: ['armour-level'] }),
      armorRarity: choice('Armor rarity', RARITY_CHOICES, { default: 'common', aliases: ['armour-rarity'] }),
      atZero: choice(
        'At 0 HP',
        { 'by-side': 'By its side', flees: 'Flees the light', dies: 'Dies' },
        { default: 'by-side', help: 'By its side, a hero flees the light and anyone else dies.' },
      ),
      resists: { ...COMMON_SHEET.resists, ...STORED_EMPTY },
      vulnerable: { ...COMMON_SHEET.vulnerable, ...STORED_EMPTY },
      shield: toggle('Shield', {
        default: false,
        help: 'A one-handed weapon gains +1 accuracy only while the other hand is free.',
      }),
    },
  ),
  ...sharing(
    { group: 'Outside combat', rare: true },
    {
      ...eachOf(NON_COMBAT_STATS, (stat) => int(upperFirst(stat), -99, HIGHEST_STAT, ZERO)),
      profession: text('Profession', 40, NONE),
      professionRank: int('Profession rank', -99, HIGHEST_STAT, ZERO),
      /** These points are already counted in the stats above. */
      awarded: int('Points awarded', 0, 999, {
        ...ZERO,
        help: `Since creation. Every ${POINTS_PER_ABILITY} earn a non-combat ability.`,
      }),
    },
  ),
  ...sharing(
    { group: 'Character', rare: true },
    {
      level: int('Level', 1, HIGHEST_LEVEL, NONE),
      hpBonus: int('HP from race', -99, 99, ZERO),
      race: text('Race', 200, { ...NONE, wide: true, help: 'Its name only: the numbers stay as they are.' }),
      armorName: text('Armor’s name', 40, { ...NONE, wide: true }),
      armorEffect: { ...PROPERTIES, label: 'Armor’s properties' },
    },
  ),
  armorFlavour: { schema: z.string() },
  armorPrice: { schema: z.string() },
  armorFind: { schema: wornFindSchema },
  /** Jewellery and an heirloom's companion, by slot. */
  trinkets: { schema: z.record(z.string(), trinketSchema) },
  counters: { ...COMMON_SHEET.counters, group: 'Character', rare: true },
  abilities: storedList(activitySchema),
});
export type Sheet = Read<typeof SHEET>;

/** The command language's shorthand for a whole weapon, as in weapon=1d8,strong. */
const WHOLE_WEAPON: BoundField<Sheet> = {
  ...text('Weapon', 200, { key: 'weapon' }),
  get: ({ weapon }) => weapon.die,
  set: (sheet, typed) => ({ ...sheet, weapon: readWeapon(String(typed)) }),
};

/** In the order of the form, where a weapon's properties come last, under Character. */
export const SHEET_FIELDS: readonly BoundField<Sheet>[] = sortBy(
  SHEET.flatMap((field) => (field.key === WEAPON_PARTS.name.key ? [WHOLE_WEAPON, field] : field)),
  [({ key }) => Number(key === WEAPON_PARTS.effect.key)],
);
