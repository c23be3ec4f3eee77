import { roomAt } from '../../features/rooms/rooms';
import { chestsOf } from '../../features/spoils/plunder';
import type { Campaign } from '../binder';
import { dungeonsOf, roomAddress } from '../dungeon/dungeons';
import { encountersOf } from '../encounters/encounters';
import { parcelsOf, type PreparedParcel } from '../parcels';

/** The room, chest or encounter that holds a parcel. `place` is the screen that shows it, and `id` its id there. */
export interface Holder {
  label: string;
  /** The dungeon that it is in, if any. */
  within?: string;
  place: 'encounters' | 'dungeons';
  id: string;
}

function holdersByParcel(campaign: Campaign): Map<string, Holder[]> {
  const holders = new Map<string, Holder[]>();
  const note = (parcels: readonly string[] | undefined, holder: Holder): void => {
    for (const id of parcels ?? []) holders.set(id, [...(holders.get(id) ?? []), holder]);
  };
  for (const { id, name, parcels } of encountersOf(campaign).all)
    note(parcels, { label: name, place: 'encounters', id });
  for (const { id, dungeon } of dungeonsOf(campaign))
    for (const level of dungeon.levels) {
      const inside = { within: dungeon.name, place: 'dungeons' } as const;
      for (const room of level.rooms)
        note(room.parcels, { ...inside, label: `Room ${room.number}`, id: roomAddress(id, room.id) });
      for (const chest of chestsOf(level)) {
        const room = roomAt(level, chest.at);
        const label = `${chest.name} ${room ? `in room ${room.number}` : `on ${level.name}`}`;
        note(chest.parcels, { ...inside, label, id: room ? roomAddress(id, room.id) : id });
      }
    }
  return holders;
}

export interface Listed {
  parcel: PreparedParcel;
  holders: Holder[];
}

/**
 * A parcel that the generator stocked is listed only while something holds it, so that undoing a dungeon leaves none
 * behind.
 */
export function listParcels(campaign: Campaign): Listed[] {
  const holders = holdersByParcel(campaign);
  return parcelsOf(campaign)
    .all.map((parcel) => ({ parcel, holders: holders.get(parcel.id) ?? [] }))
    .filter((each) => !each.parcel.stocked || each.holders.length > 0);
}

export const holderText = ({ label, within }: Holder): string => (within ? `${label}, ${within}` : label);
