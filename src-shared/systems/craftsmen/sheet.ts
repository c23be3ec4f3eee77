import { z } from 'zod';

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

const weaponSchema = z.object({
  /** Empty for bare hands. */
  die: z.string(),
  scaling: z.enum(SCALINGS),
  accuracy: z.int(),
  level: z.int(),
  hands: z.enum(HANDS),
  range: z.int(),
});
export type Weapon = z.infer<typeof weaponSchema>;

export const sheetSchema = z.object({
  strength: z.int(),
  dexterity: z.int(),
  intelligence: z.int(),
  constitution: z.int(),
  speed: z.int(),
  initiativeBonus: z.int(),
  armor: z.enum(['A', 'B', 'C', 'D']),
  armorLevel: z.int(),
  weapon: weaponSchema,
  shield: z.boolean(),
  atZero: z.enum(['by-side', 'flees', 'dies']),
});
export type Sheet = z.infer<typeof sheetSchema>;

export const BARE_HANDS: Weapon = {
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
  weapon: BARE_HANDS,
  shield: false,
  atZero: 'by-side',
};
