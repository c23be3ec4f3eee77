import { sum } from 'es-toolkit';
import type { Item } from '../../model/item';
import type { Coins } from '../../rules/system/purse';
import type { RuleSystem } from '../../rules/system/system';
import { coinsText, coinWorthIn, usualCoinsIn } from '../inventory/purse';

/** The value of some coins, in the smallest coin. */
export const valueOf = (system: RuleSystem, coins: Coins): number =>
  sum(Object.entries(coinWorthIn(system)).map(([coin, worth]) => worth * (coins[coin] ?? 0)));

/** The fewest coins that make up a value. */
export function inCoins(system: RuleSystem, value: number): Coins {
  let left = value;
  return Object.fromEntries(
    Object.entries(usualCoinsIn(system)).map(([coin, worth]) => {
      const count = Math.floor(left / worth);
      left -= count * worth;
      return [coin, count];
    }),
  );
}

/** What a single one sells for, in the smallest coin. Where gear sells for a share of its price, that need not have been loot. */
export function saleValueOf({ content: { treasure } }: RuleSystem, { find, design }: Item): number {
  if (treasure?.resale === undefined || !design) return find?.worth ?? 0;
  return Math.floor(
    (find?.worth ?? Math.round(treasure.priceOf(design) * treasure.modestSum)) * treasure.resale,
  );
}

export const worthText = (system: RuleSystem, value: number): string => coinsText(inCoins(system, value));
