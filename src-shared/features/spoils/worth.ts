import { sum } from 'es-toolkit';
import type { Item } from '../../model/item';
import type { Coins } from '../../rules/system/purse';
import type { RuleSystem } from '../../rules/system/system';
import { priceOfDesign } from '../inventory/prices';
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

/** What a single one sells for, in the smallest coin. Gear that was not found as loot goes by its price. */
export function saleValueOf(system: RuleSystem, { find, design }: Item): number {
  const worth = find?.worth ?? (design ? priceOfDesign(system, design) : 0);
  return design ? Math.floor(worth * (system.content.treasure?.resale ?? 1)) : worth;
}

export const worthText = (system: RuleSystem, value: number): string => coinsText(inCoins(system, value));
