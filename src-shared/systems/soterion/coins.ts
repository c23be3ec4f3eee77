import { sumBy } from 'es-toolkit';
import { coinsText, tenderIn } from '../../features/inventory/purse';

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

export const tenderFor = (purse: Purse, price: number): Purse => tenderIn(IN_COPPER, purse, price) as Purse;
