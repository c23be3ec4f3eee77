import { z } from 'zod';
import { findSchema, type Enchantment } from './find';
import { designCopySchema, type Item } from './item';

export const lootItemSchema = findSchema.extend({
  id: z.string(),
  /** Players see it, so it never names an enchantment. Of currency, the coin's key in the game's purse. */
  name: z.string(),
  count: z.int().min(1),
  /** What anyone can see of it. */
  note: z.string(),
  /** What makes it gear, before any enchantment. */
  design: designCopySchema.optional(),
});
export type LootItem = z.infer<typeof lootItemSchema>;

/** Things that are found together. Play copies it, and never looks back. */
export const parcelSchema = z.object({ id: z.string(), name: z.string(), items: z.array(lootItemSchema) });
export type Parcel = z.infer<typeof parcelSchema>;

/** As a pack holds it, and as `ItemCard` shows it. */
export function itemOf(loot: LootItem): Item {
  const { name, count, note, design } = loot;
  return { name, count, note, ...(design && { design }), find: findSchema.parse(loot) };
}

export const canBear = (
  { kind, design }: Pick<LootItem, 'kind' | 'design'>,
  { fits }: Enchantment,
): boolean => fits.includes(design?.kind ?? kind);

/** How many there are of each thing, by `lootKey`. */
export type LootCounts = Readonly<Record<string, number>>;

const lootKey = (parcel: Parcel, item: LootItem): string => `${parcel.id} ${item.id}`;

/** A parcel without an id was typed at the Table, and is new each time. */
export const countsIn = (parcels: readonly Parcel[]): LootCounts =>
  Object.fromEntries(
    parcels.flatMap((parcel) =>
      parcel.id ? parcel.items.map((item) => [lootKey(parcel, item), item.count]) : [],
    ),
  );

/** What is left of these parcels, where each of `taken` tells how much of a thing has gone in all. */
export const restOf = (parcels: readonly Parcel[], ...taken: (LootCounts | undefined)[]): Parcel[] =>
  parcels.flatMap((parcel) => {
    const items = parcel.items.flatMap((item) => {
      const count = item.count - Math.max(0, ...taken.map((counts) => counts?.[lootKey(parcel, item)] ?? 0));
      return count > 0 ? { ...item, count } : [];
    });
    return items.length > 0 ? { ...parcel, items } : [];
  });
