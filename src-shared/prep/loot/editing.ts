import { dequal } from 'dequal';
import type { LootItem } from '../../model/parcel';
import { refuse } from '../../util/refusal';
import type { Campaign } from '../binder';
import { MOST_ITEMS, parcelsOf, type NewItem, type PreparedParcel } from '../parcels';
import { findText } from './wording';

export const parcelOf = (campaign: Campaign, id: string): PreparedParcel =>
  parcelsOf(campaign).get(id) ?? refuse('That parcel has been deleted.');

/** The first id of an edit is left for a new parcel. */
export const withIds = (campaign: Campaign, items: readonly NewItem[]): LootItem[] =>
  items.map((item, at) => ({ ...item, id: parcelsOf(campaign).newId(at + 1) }));

/** A parcel that the generator stocked becomes the DM's own once it is changed. */
export function changeParcel(
  campaign: Campaign,
  id: string,
  title: string,
  changes: Partial<PreparedParcel>,
): void {
  const old = parcelOf(campaign, id);
  const parcel = { ...old, ...changes };
  if (parcel.items.length > MOST_ITEMS) refuse(`A parcel holds at most ${MOST_ITEMS} different things.`);
  const locked = parcel.locked.filter((each) => parcel.items.some((item) => item.id === each));
  if (!dequal(old, parcel)) parcelsOf(campaign).put(title, { ...parcel, locked, stocked: false });
}

export const deleteParcel = (campaign: Campaign, { id, name }: PreparedParcel): void =>
  parcelsOf(campaign).remove(`Delete ${name}`, id);

export function toggleLock(campaign: Campaign, id: string, item: LootItem): void {
  const { locked } = parcelOf(campaign, id);
  const isLocked = locked.includes(item.id);
  changeParcel(campaign, id, `${isLocked ? 'Unlock' : 'Lock'} ${findText(item)}`, {
    locked: isLocked ? locked.filter((each) => each !== item.id) : [...locked, item.id],
  });
}

export const removeItem = (campaign: Campaign, id: string, item: LootItem): void =>
  changeParcel(campaign, id, `Remove ${findText(item)}`, {
    items: parcelOf(campaign, id).items.filter((each) => each.id !== item.id),
  });

/**
 * An item that the DM chose or wrote is locked, so that a reroll does not throw it away. `itemId` is the item that it
 * replaces.
 */
export function keepItem(campaign: Campaign, id: string, raw: NewItem, itemId?: string): void {
  const { items, locked } = parcelOf(campaign, id);
  const item = { ...raw, id: itemId ?? parcelsOf(campaign).newId(1) };
  const at = items.findIndex((each) => each.id === item.id);
  changeParcel(campaign, id, `${at < 0 ? 'Add' : 'Edit'} ${findText(item)}`, {
    items: at < 0 ? [...items, item] : items.with(at, item),
    locked: locked.includes(item.id) ? locked : [...locked, item.id],
  });
}
