import { sum } from '../../text';
import { itemsOf, wornBy } from '../kit';
import { everyoneIn, type Creature, type Item, type PlayState } from '../state';
import type { RuleSystem } from '../system';
import { RARITIES, type Rarity } from './find';

/** Gear from the workshop was never found, and says its own. */
export const rarityOf = ({ find, design }: Pick<Item, 'find' | 'design'>): Rarity =>
  find?.rarity ?? RARITIES.find((rarity) => rarity === design?.written.rarity) ?? 'common';

/** What it has in use, and then its pack. */
export const holdingsOf = (system: RuleSystem, creature: Creature): Item[] => [
  ...wornBy(system, creature).map(({ item }) => item),
  ...itemsOf(creature),
];

/** Those that the party holds, absent heroes too, and those that it has sold or dropped. */
export const raresHad = (system: RuleSystem, state: PlayState): number =>
  (state.raresParted ?? 0) +
  sum(
    everyoneIn(state)
      .flatMap((hero) => (hero.side === 'party' ? holdingsOf(system, hero) : []))
      .map((item) => (rarityOf(item) === 'rare' ? item.count : 0)),
  );
