import type { Campaign } from '#shared/prep/binder';
import { keepItem } from '#shared/prep/loot/editing';
import { startParcel } from '#shared/prep/loot/rolling';

export const trinket = (name: string, count = 1) =>
  ({ kind: 'precious', name, count, note: '', worth: 1, rarity: 'common' }) as const;

/** Gives the id of a new parcel that holds one thing. */
export function parcelOfOne(campaign: Campaign, name: string): string {
  const id = startParcel(campaign, { level: 1, size: 'small' });
  keepItem(campaign, id, trinket(name));
  return id;
}
