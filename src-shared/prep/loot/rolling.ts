import type { PlayState } from '../../play/state';
import type { Campaign } from '../binder';
import { Chance } from '../dungeon/generate/chance';
import { findersOf } from './finders';
import { rollFinds, type Order } from './generate';
import { parcelsOf } from './parcels';

/** Rolls a parcel for this party, and gives its id. */
export function rollParcel(
  campaign: Campaign,
  state: PlayState,
  seed: string,
  wish: Partial<Order> & { name?: string } = {},
): string {
  const parcels = parcelsOf(campaign);
  const finders = findersOf(campaign, state);
  const { level = finders.level, size = 'medium', name = `Parcel ${parcels.all.length + 1}` } = wish;
  const id = parcels.newId();
  const items = rollFinds(new Chance(seed), finders, { level, size }).map((find, at) => ({
    ...find,
    id: parcels.newId(at + 1),
  }));
  parcels.put(`Roll ${name}`, { id, name, items, level, size, locked: [], stocked: false });
  return id;
}
