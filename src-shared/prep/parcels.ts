import { uniq } from 'es-toolkit';
import { z } from 'zod';
import type { Scenery } from '../grid/battlefield';
import type { Room } from '../model/dungeon';
import { parcelSchema, type LootItem, type Parcel } from '../model/parcel';
import { prepDocument, type Campaign } from './binder';
import { Collection } from './collection';

export const PARCELS_LANE = 'parcels';
export const MOST_ITEMS = 100;

export const PARCEL_SIZES = ['small', 'medium', 'large', 'hoard'] as const;
export type ParcelSize = (typeof PARCEL_SIZES)[number];

export const preparedParcelSchema = parcelSchema.extend({
  /** The level of the party that it is meant for. */
  level: z.int().min(1),
  size: z.enum(PARCEL_SIZES),
  /** The DM's table that it is rolled from, in place of the generator. */
  table: z.string().optional(),
  /** The ids of the items that a reroll keeps. */
  locked: z.array(z.string()),
  /** The dungeon generator made it and the DM has not touched it, so it is listed only while something holds it. */
  stocked: z.boolean(),
});
export type PreparedParcel = z.infer<typeof preparedParcelSchema>;

/** An item before it is put in a parcel. */
export type NewItem = Omit<LootItem, 'id'>;

export const parcelsOf = prepDocument(({ journal }) => new Collection<PreparedParcel>(journal, PARCELS_LANE));

/** Copies of these parcels, for play. A parcel that has been deleted is left out. */
export const parcelCopies = (campaign: Campaign, ids: readonly string[]): Parcel[] =>
  ids.flatMap((id) => {
    const parcel = parcelsOf(campaign).get(id);
    return parcel ? { id, name: parcel.name, items: parcel.items } : [];
  });

/** Gives a room, a chest or an encounter the copies in place of the parcels that it names. */
export type WithCopies = <Holder extends Pick<Room | Scenery, 'parcels'>>(holder: Holder) => Holder;

/**
 * Copies parcels for a copy of whatever holds them, so that the two are edited and found apart. A copy is listed only
 * while something holds it, so undoing the holder leaves nothing behind.
 */
export function copyParcels(campaign: Campaign, title: string, ids: readonly string[]): WithCopies {
  const parcels = parcelsOf(campaign);
  const originals = uniq(ids).flatMap((id) => parcels.get(id) ?? []);
  const newIds = new Map(originals.map(({ id }, nth) => [id, parcels.newId(nth)]));
  const copies = originals.map((parcel, nth) => {
    const id = parcels.newId(nth);
    const itemId = (old: string): string => `${id}.${parcel.items.findIndex((item) => item.id === old)}`;
    const items = parcel.items.map((item) => ({ ...item, id: itemId(item.id) }));
    return { ...parcel, id, items, locked: parcel.locked.map(itemId), stocked: true };
  });
  if (copies.length > 0) parcels.put(title, ...copies);
  return (holder) =>
    holder.parcels ? { ...holder, parcels: holder.parcels.map((id) => newIds.get(id) ?? id) } : holder;
}
