import { z } from 'zod';
import { activitySchema } from './activity';

export const LOOT_KINDS = {
  currency: 'Currency',
  precious: 'Precious item',
  quest: 'Quest item',
  equipment: 'Equipment',
  material: 'Material',
} as const;
export type LootKind = keyof typeof LOOT_KINDS;

export const RARITIES = ['common', 'magic', 'rare', 'unique'] as const;
export type Rarity = (typeof RARITIES)[number];

export const NATURES = ['useful', 'niche', 'harmful'] as const;

/** An enchantment on an item. It is a copy, so that editing the list of enchantments changes no game. */
export const enchantmentSchema = z.object({
  name: z.string(),
  text: z.string(),
  /** The least rarity of an item that bears it. */
  rarity: z.enum(RARITIES),
  nature: z.enum(NATURES),
  /** The keys of the kinds of gear that can bear it, and `precious` for a precious item. */
  fits: z.array(z.string()),
  /** What it does: passives, automatic triggers, and abilities that it lends its wearer. */
  activities: z.array(activitySchema).optional(),
});
export type Enchantment = z.infer<typeof enchantmentSchema>;

export const isForTheDm = ({ activities }: Enchantment): boolean => !activities?.length;

/** The kind, worth and enchantments of a piece of treasure. They stay with the item in a pack and on a sheet. */
export const findSchema = z.object({
  kind: z.enum(Object.keys(LOOT_KINDS) as LootKind[]),
  rarity: z.enum(RARITIES),
  /** The worth of a single one, in the smallest coin. */
  worth: z.int().min(0),
  enchantments: z.array(enchantmentSchema).optional(),
  /** Whether players know what its enchantments are. */
  known: z.boolean().optional(),
});
export type Find = z.infer<typeof findSchema>;

/** The same for worn gear, with the item's note, for which a sheet has no other place. */
export const wornFindSchema = findSchema.extend({ note: z.string() });
export type WornFind = z.infer<typeof wornFindSchema>;

export const isEnchanted = (find: Find | undefined): boolean => Boolean(find?.enchantments?.length);

export const isUnknown = (find: Find | undefined): boolean => isEnchanted(find) && !find?.known;
