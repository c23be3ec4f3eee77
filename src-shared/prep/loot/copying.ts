import { uniq } from 'es-toolkit';
import type { Scenery } from '../../grid/battlefield';
import type { Room } from '../../model/dungeon';
import type { Campaign } from '../binder';
import { parcelsOf } from '../parcels';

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
  const copies = originals.map((parcel) => {
    const id = newIds.get(parcel.id) ?? parcel.id;
    const itemId = (old: string): string => `${id}.${parcel.items.findIndex((item) => item.id === old)}`;
    const items = parcel.items.map((item) => ({ ...item, id: itemId(item.id) }));
    return { ...parcel, id, items, locked: parcel.locked.map(itemId), stocked: true };
  });
  if (copies.length > 0) parcels.put(title, ...copies);
  return (holder) =>
    holder.parcels ? { ...holder, parcels: holder.parcels.map((id) => newIds.get(id) ?? id) } : holder;
}
