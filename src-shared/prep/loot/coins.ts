import type { Coins } from '../../rules/system/purse';
import type { Chance } from '../chance';
import type { NewItem } from '../parcels';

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
