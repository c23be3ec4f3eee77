import { dequal } from 'dequal';
import type { Coins } from '../../rules/system/purse';
import { refuse } from '../../util/refusal';
import { withCommas } from '../../util/text';
import type { Chance } from '../chance';
import type { NewItem } from '../parcels';

const LARGEST_PILE = 999_999;

/** Things that differ only in how many there are become one pile. */
export function piled(items: readonly NewItem[]): NewItem[] {
  const piles: NewItem[] = [];
  for (const item of items) {
    const at = piles.findIndex(
      (pile) => pile.name === item.name && dequal({ ...pile, count: 0 }, { ...item, count: 0 }),
    );
    const count = item.count + (piles[at]?.count ?? 0);
    if (count > LARGEST_PILE)
      refuse(`A pile is at most ${withCommas(LARGEST_PILE)}, and there would be more of ${item.name}.`);
    piles[at < 0 ? piles.length : at] = { ...item, count };
  }
  return piles;
}

const LEAST_PILE = 4;

export const pileOf = (coins: Coins, name: string, count: number): NewItem => ({
  kind: 'currency',
  name,
  count,
  note: '',
  worth: coins[name] ?? 0,
  rarity: 'common',
});

/** About this much, in the dearest coin that makes a pile. */
export function coinsWorth(chance: Chance, coins: Coins, amount: number): NewItem {
  const worth = (amount * chance.within([60, 140])) / 100;
  const kinds = Object.entries(coins);
  const [name = '', each = 1] = kinds.find(([, value]) => worth >= value * LEAST_PILE) ?? kinds.at(-1) ?? [];
  return pileOf(coins, name, Math.max(1, Math.round(worth / each)));
}
