import type { Foe } from '../play/foes';
import { FoeIndex, type FoeQuery } from './bestiary-index';
import { prepDocument, type Campaign } from './binder';
import { Collection } from './collection';

export const BESTIARY_LANE = 'bestiary';

export const bestiaryOf = prepDocument(
  ({ system, journal }) => new Collection<Foe>(journal, BESTIARY_LANE, system.foes?.ready),
);

const indexes = new WeakMap<readonly Foe[], FoeIndex>();

export function indexOf(foes: readonly Foe[]): FoeIndex {
  const index = indexes.get(foes) ?? new FoeIndex(foes);
  indexes.set(foes, index);
  return index;
}

/** The foes with every word of `text` in their names or tags, the likeliest first. Archived ones are left out. */
export const findFoes = (campaign: Campaign, text: string, query: FoeQuery = {}): readonly Foe[] =>
  indexOf(bestiaryOf(campaign).all).find(text, query);
