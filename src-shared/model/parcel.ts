import { z } from 'zod';
import { findSchema, type Enchantment } from './find';
import { designCopySchema, type Item } from './item';

export const lootItemSchema = findSchema.extend({
  id: z.string(),
  /** Players see the name, so it never names an enchantment. For currency, it is the coin's key in the game's purse. */
  name: z.string(),
  count: z.int().min(1),
  /** A description that players may see. */
  note: z.string(),
  /** The design of a piece of gear, before any enchantment. */
  design: designCopySchema.optional(),
});
export type LootItem = z.infer<typeof lootItemSchema>;

/** Things that are found together. Play takes a copy, so later edits change no game. */
export const parcelSchema = z.object({ id: z.string(), name: z.string(), items: z.array(lootItemSchema) });
export type Parcel = z.infer<typeof parcelSchema>;

/** A piece of loot as a pack holds it, and as `ItemCard` shows it. */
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

/** The rest of these parcels. Each of `taken` is a running total of what has gone, so the largest counts. */
export const restOf = (parcels: readonly Parcel[], ...taken: (LootCounts | undefined)[]): Parcel[] =>
  parcels.flatMap((parcel) => {
    const items = parcel.items.flatMap((item) => {
      const count = item.count - Math.max(0, ...taken.map((counts) => counts?.[lootKey(parcel, item)] ?? 0));
      return count > 0 ? { ...item, count } : [];
    });
    return items.length > 0 ? { ...parcel, items } : [];
  });
