import { sum } from 'es-toolkit';
import { isHero, type Creature } from '../../model/creature';
import { RARITIES, type Rarity } from '../../model/find';
import type { Item } from '../../model/item';
import { everyoneIn, type PlayState } from '../../model/state';
import type { RuleSystem } from '../../rules/system/system';
import { itemsOf, wornBy } from '../inventory/kit';

/** Gear from the workshop was never found as loot, so its design gives its rarity. */
export const rarityOf = ({ find, design }: Pick<Item, 'find' | 'design'>): Rarity =>
  find?.rarity ?? RARITIES.find((rarity) => rarity === design?.raw.rarity) ?? 'common';

/** The gear that a creature has in use, and then its pack. */
export const holdingsOf = (system: RuleSystem, creature: Creature): Item[] => [
  ...wornBy(system, creature).map(({ item }) => item),
  ...itemsOf(creature),
];

/** Counts the rare items that the party holds, absent heroes too, and those that it has sold or dropped. */
export const raresHad = (system: RuleSystem, state: PlayState): number =>
  (state.raresParted ?? 0) +
  sum(
    everyoneIn(state)
      .flatMap((hero) => (isHero(hero) ? holdingsOf(system, hero) : []))
      .map((item) => (rarityOf(item) === 'rare' ? item.count : 0)),
  );
