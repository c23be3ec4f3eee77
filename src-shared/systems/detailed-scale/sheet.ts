import { upperFirst } from 'es-toolkit';
import { z } from 'zod';
import { formulaSchema } from '../../dice/notation';
import { wornGearSchema } from '../../features/inventory/worn-gear';
import type { Creature } from '../../model/creature';
import type { Bonus } from '../../rules/system/rolls';
import { refuse } from '../../util/refusal';
import { armourOf } from './tables/armour';
import { CLASSES } from './tables/attacks';
import { HIGHEST_LEVEL } from './tables/levels';
import { WEAPONS } from './tables/weapons';

/** To hit, to damage and to armour class, as in a "3-2-1" sword. */
const tripleSchema = z.tuple([z.int(), z.int(), z.int()]);
export type Triple = z.infer<typeof tripleSchema>;

const untyped = z.literal('');

const heldSchema = z.object({
  weapon: z.enum(WEAPONS.map(({ key }) => key)),
  magic: tripleSchema,
  /** The DM's own figures, in place of the table's. */
  damage: formulaSchema.or(untyped),
  defence: z.int().or(untyped),
});
export type Held = z.infer<typeof heldSchema>;

export const sheetSchema = z.object({
  kind: z.enum(CLASSES),
  level: z.int().min(1).max(HIGHEST_LEVEL),
  experience: z.int().min(0),
  /** What it is worth to those who overcome it. */
  worth: z.int().min(0),
  npc: z.boolean(),
  str: z.int(),
  dex: z.int(),
  int: z.int(),
  /** Where these differ from what `str` and `dex` give. */
  strDamage: z.int().or(untyped),
  dodge: z.int().or(untyped),
  quickness: z.int().or(untyped),
  strength: z.int().or(untyped),
  constitution: z.int().or(untyped),
  naturalAc: z.int(),
  /** As a percentage of a human's. */
  speed: z.int().min(0),
  expertise: tripleSchema,
  armour: z.string().refine((key) => key === '' || armourOf(key)),
  armourAc: z.int(),
  armourHp: z.int(),
  gauntlets: z.boolean(),
  primary: heldSchema,
  secondary: heldSchema,
  spare: heldSchema,
  rating: z.int().or(untyped),
  ammunition: z.int().min(0).or(untyped),
  resists: z.string(),
  weakness: z.string(),
  gear: wornGearSchema,
});
export type Sheet = z.infer<typeof sheetSchema>;
export type Fighter = Creature<Sheet>;

export const holding = (weapon: string): Held => ({ weapon, magic: [0, 0, 0], damage: '', defence: '' });

export const BLANK_SHEET: Sheet = {
  kind: 'F2',
  level: 1,
  experience: 0,
  worth: 0,
  npc: false,
  str: 0,
  dex: 0,
  int: 0,
  strDamage: '',
  dodge: '',
  quickness: '',
  strength: '',
  constitution: '',
  naturalAc: 5,
  speed: 100,
  expertise: [0, 0, 0],
  armour: '',
  armourAc: 0,
  armourHp: 0,
  gauntlets: false,
  primary: holding('hand'),
  secondary: holding('hand'),
  spare: holding('hand'),
  rating: '',
  ammunition: '',
  resists: '',
  weakness: '',
};

/** Reads "3-2-1". With slashes or commas between them the figures can be negative, as in "-1/0/0". */
export function readTriple(text: string): Triple {
  const parts = text
    .replace(/[−–]/g, '-')
    .replace(/\s/g, '')
    .split(/[/,]/.test(text) ? /[/,]/ : '-');
  if (text.trim() === '') return [0, 0, 0];
  if (parts.length !== 3 || !parts.every((part) => /^[+-]?\d{1,2}$/.test(part)))
    refuse(`Give three figures, for hit, damage and AC, such as 3-2-1, not “${text}”.`);
  return parts.map((part) => Number(part) + 0) as Triple;
}

export const tripleText = (triple: Triple): string =>
  triple.every((value) => value === 0) ? '' : triple.join(triple.some((value) => value < 0) ? '/' : '-');

export const orElse = (own: number | '', usual: number): number => (own === '' ? usual : own);

export const wornHp = ({ armour, armourHp }: Sheet): number =>
  armour ? Math.max(0, (armourOf(armour)?.hp ?? 0) + armourHp) : 0;

/** A human's movement points as this creature has them. Half points are kept. */
export const pointsFor = ({ speed }: Sheet, points: number): number => Math.floor((points * speed) / 50) / 2;

export const BOONS = ['to hit', 'damage', 'AC', 'initiative'] as const;

/** What spells and items have laid on a creature. */
export const boonsOf = ({ effects }: Creature, what: (typeof BOONS)[number]): Bonus[] =>
  effects.flatMap(({ name, modifiers = [] }) =>
    modifiers.flatMap((modifier) =>
      modifier.what === what ? { label: upperFirst(name), value: modifier.amount } : [],
    ),
  );
