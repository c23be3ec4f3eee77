import { z } from 'zod';
import { formulaSchema } from '../../dice/notation';
import { wornFindSchema } from '../../model/find';

export const SCALINGS = [
  'strength',
  'dexterity',
  'intelligence',
  'prowess',
  'might',
  'cunning',
  'power',
  'none',
] as const;
export type Scaling = (typeof SCALINGS)[number];

export const DEFENCES = ['armor', 'fortitude', 'reflex', 'willpower'] as const;
export type Defence = (typeof DEFENCES)[number];

export const HANDS = ['one-handed', 'main-handed', 'off-handed', 'two-handed', 'unstated'] as const;

export const RARITIES = ['common', 'magic', 'rare', 'unique'] as const;
export type Rarity = (typeof RARITIES)[number];

export const weaponSchema = z.object({
  name: z.string(),
  rarity: z.enum(RARITIES),
  /** Empty for bare hands. */
  die: z.literal('').or(formulaSchema),
  scaling: z.enum(SCALINGS),
  accuracy: z.int(),
  level: z.int(),
  hands: z.enum(HANDS),
  range: z.int(),
  /** How far it can be thrown, or 0. */
  thrown: z.int(),
  load: z.enum(['none', 'minor', 'standard']),
  /** Empty for physical damage. */
  damageType: z.string(),
  /** An heirloom stays at item level 0, and `level` is that of its companion item. */
  heirloom: z.boolean(),
  flavour: z.string().optional(),
  /** What is true of whoever holds it, in the phrases of a passive. */
  effect: z.string().optional(),
  /** A line that falls on whoever it hits. */
  hit: z.string().optional(),
  find: wornFindSchema.optional(),
});
export type Weapon = z.infer<typeof weaponSchema>;

const trinketSchema = z.object({
  raw: z.record(z.string(), z.string()),
  find: wornFindSchema.optional(),
});
export type Trinket = z.infer<typeof trinketSchema>;

export const sheetSchema = z.object({
  strength: z.int(),
  dexterity: z.int(),
  intelligence: z.int(),
  constitution: z.int(),
  speed: z.int(),
  initiativeBonus: z.int(),
  armor: z.enum(['A', 'B', 'C', 'D']),
  armorLevel: z.int(),
  armorRarity: z.enum(RARITIES),
  weapon: weaponSchema,
  offHand: weaponSchema.nullable(),
  shield: z.boolean(),
  /** Trained to fight unarmed, and so threatens without a weapon. */
  brawler: z.boolean(),
  resists: z.string(),
  vulnerable: z.string(),
  /** Each as it was written. */
  abilities: z.array(z.record(z.string(), z.string())),
  atZero: z.enum(['by-side', 'flees', 'dies']),
  interpersonality: z.int().optional(),
  trickery: z.int().optional(),
  survival: z.int().optional(),
  education: z.int().optional(),
  profession: z.string().optional(),
  professionRank: z.int().optional(),
  /** Non-combat points given since creation. They are already counted in the stats above. */
  awarded: z.int().optional(),
  level: z.int().optional(),
  /** Its name, after those of its templates. What they add is already in the numbers. */
  race: z.string().optional(),
  hpBonus: z.int().optional(),
  armorName: z.string().optional(),
  armorFlavour: z.string().optional(),
  armorEffect: z.string().optional(),
  armorFind: wornFindSchema.optional(),
  /** Jewellery and an heirloom's companion, by slot. */
  trinkets: z.record(z.string(), trinketSchema).optional(),
});
export type Sheet = z.infer<typeof sheetSchema>;

export const BARE_HANDS: Weapon = {
  name: '',
  rarity: 'common',
  thrown: 0,
  load: 'none',
  damageType: '',
  heirloom: false,
  die: '',
  scaling: 'strength',
  accuracy: 0,
  level: 0,
  hands: 'unstated',
  range: 1,
};

export const BLANK_SHEET: Sheet = {
  strength: 0,
  dexterity: 0,
  intelligence: 0,
  constitution: 0,
  speed: 6,
  initiativeBonus: 0,
  armor: 'A',
  armorLevel: 0,
  armorRarity: 'common',
  weapon: BARE_HANDS,
  offHand: null,
  shield: false,
  brawler: false,
  resists: '',
  vulnerable: '',
  abilities: [],
  atZero: 'by-side',
};
