import { sumBy } from 'es-toolkit';
import { coinsText } from '../../features/inventory/purse';

export const COINS = ['platinum', 'gold', 'silver', 'drachma', 'copper'] as const;
export type Coin = (typeof COINS)[number];
export type Purse = Record<Coin, number>;

export const IN_COPPER: Purse = {
  platinum: 100 ** 4,
  gold: 100 ** 3,
  silver: 100 ** 2,
  drachma: 100,
  copper: 1,
};

export const purseOf = (count: (coin: Coin) => number): Purse =>
  Object.fromEntries(COINS.map((coin) => [coin, count(coin)])) as Purse;

export const worthOf = (purse: Purse): number => sumBy(COINS, (coin) => purse[coin] * IN_COPPER[coin]);

export const fewestCoins = (copper: number): Purse =>
  purseOf((coin) => {
    const whole = Math.floor(copper / IN_COPPER[coin]);
    return coin === 'platinum' ? whole : whole % 100;
  });

export const purseText = (purse: Purse): string =>
  coinsText(Object.fromEntries(COINS.map((coin) => [coin === 'drachma' ? 'Drachma' : coin, purse[coin]])));

/** The coins to hand over: the exact price where the purse can make it, or else with the smallest coin that must be broken. */
export function tenderFor(purse: Purse, price: number): Purse {
  let owed = price;
  const exact = purseOf((coin) => {
    const count = Math.min(purse[coin], Math.floor(owed / IN_COPPER[coin]));
    owed -= count * IN_COPPER[coin];
    return count;
  });
  const broken = COINS.findLast((coin) => purse[coin] > exact[coin]);
  if (owed === 0 || !broken) return exact;
  return purseOf((coin) => (IN_COPPER[coin] < IN_COPPER[broken] ? 0 : exact[coin] + Number(coin === broken)));
}
