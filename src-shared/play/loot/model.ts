import { z } from 'zod';
import { designCopySchema } from '../state';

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

export const lootItemSchema = z.object({
  id: z.string(),
  kind: z.enum(Object.keys(LOOT_KINDS) as LootKind[]),
  /** Of currency, the coin's key in the game's purse. */
  name: z.string(),
  count: z.int().min(1),
  /** What anyone can see of it. */
  note: z.string(),
  /** Of one, in the smallest coin. */
  worth: z.int().min(0),
  rarity: z.enum(RARITIES),
  /** What makes it gear, before any enchantment. */
  design: designCopySchema.optional(),
});
export type LootItem = z.infer<typeof lootItemSchema>;

/** Things that are found together. Play copies it, and never looks back. */
export const parcelSchema = z.object({ id: z.string(), name: z.string(), items: z.array(lootItemSchema) });
export type Parcel = z.infer<typeof parcelSchema>;
