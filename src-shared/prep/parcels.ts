import { z } from 'zod';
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

/** What play takes of these parcels. One that has been deleted is left out. */
export const parcelCopies = (campaign: Campaign, ids: readonly string[]): Parcel[] =>
  ids.flatMap((id) => {
    const parcel = parcelsOf(campaign).get(id);
    return parcel ? { id, name: parcel.name, items: parcel.items } : [];
  });
