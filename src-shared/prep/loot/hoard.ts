import type { Campaign } from '../binder';
import type { Stow } from '../dungeon/generate/fill';
import { parcelsOf, type PreparedParcel } from '../parcels';
import { findersOf, type Finders } from './finders';
import { rollItems } from './generate';
import { withRaresOf, type PlaySoFar } from './rares';

/** Does some work on a dungeon, and then keeps the parcels that it stowed. Each counts the rares of those before it. */
export function withHoard(
  campaign: Campaign,
  play: PlaySoFar,
  title: string,
  work: (stow: Stow) => void,
): void {
  const parcels = parcelsOf(campaign);
  const stowed: PreparedParcel[] = [];
  let finders: Finders = findersOf(campaign, play);
  work((name, size, chance) => {
    const id = `${parcels.newId(stowed.length)}s`;
    const { level } = finders;
    const rolled = rollItems(chance, finders, { level, size });
    const items = rolled.map((find, at) => ({ ...find, id: `${id}.${at}` }));
    stowed.push({ id, name, items, level, size, locked: [], stocked: true });
    finders = { ...finders, rares: withRaresOf(finders.rares, items, level) };
    return id;
  });
  if (stowed.length > 0) parcels.put(title, ...stowed);
}
