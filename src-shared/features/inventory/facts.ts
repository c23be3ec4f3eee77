import { z } from 'zod';
import { defineFact } from '../../model/fact';
import { itemSchema, looseItemSchema, type Item } from '../../model/item';
import { withCreature } from '../../model/state';

function withItem(items: readonly Item[], item: Item): Item[] {
  const at = items.findIndex(({ name }) => name === item.name);
  return items.toSpliced(at < 0 ? items.length : at, 1, ...(item.count > 0 ? [item] : []));
}

export const INVENTORY_FACTS = {
  /** The item takes the place of the one of its name. A count of 0 takes that one away. */
  itemSet: defineFact({ creature: z.string(), item: itemSchema }, (state, fact) =>
    withCreature(state, fact.creature, ({ items = [] }) => ({ items: withItem(items, fact.item) })),
  ),
  itemLoosed: defineFact({ item: looseItemSchema }, (state, { item }) => ({
    ...state,
    looseItems: [...state.looseItems.filter(({ id }) => id !== item.id), item],
  })),
  itemReturned: defineFact({ item: z.string() }, (state, { item }) => ({
    ...state,
    looseItems: state.looseItems.filter(({ id }) => id !== item),
  })),
};
