import { sum } from 'es-toolkit';
import type { Coins } from '../../rules/system/purse';
import type { RuleSystem } from '../../rules/system/system';
import { coinsText, coinWorthIn } from '../inventory/purse';

/** The value of some coins, in the smallest coin. */
export const valueOf = (system: RuleSystem, coins: Coins): number =>
  sum(Object.entries(coinWorthIn(system)).map(([coin, worth]) => worth * (coins[coin] ?? 0)));

/** The fewest coins that make up a value. */
export function inCoins(system: RuleSystem, value: number): Coins {
  let left = value;
  return Object.fromEntries(
    Object.entries(coinWorthIn(system)).map(([coin, worth]) => {
      const count = Math.floor(left / worth);
      left -= count * worth;
      return [coin, count];
    }),
  );
}

export const worthText = (system: RuleSystem, value: number): string => coinsText(inCoins(system, value));
