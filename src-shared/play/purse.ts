import { refuse } from '../refusal';
import { allOf, capitalised, namesOf, withCommas } from '../text';
import type { CommandOf } from './commands';
import { readFields, type Field } from './fields';
import type { Ruling } from './ruling';
import type { Creature } from './state';
import type { RuleSystem } from './system';

export type Coins = Readonly<Record<string, number>>;

/** For a game that has money of its own, and keeps it on the sheet. */
export interface Purse<Sheet> {
  /** What each coin is worth in the smallest, the dearest first. */
  worth: Coins;
  of(sheet: Sheet): Coins;
  with(sheet: Sheet, coins: Coins): Sheet;
}

/** Keeps the worth of a full purse within the whole numbers that can be counted exactly. */
export const MOST_COINS = 9_999_999;
const USUAL_WORTH: Coins = { gold: 100, silver: 10, copper: 1 };

export const coinWorthIn = ({ purse }: RuleSystem): Coins => purse?.worth ?? USUAL_WORTH;

export const coinFieldsOf = (system: RuleSystem): Field[] =>
  Object.keys(coinWorthIn(system)).map((key) => ({
    key,
    label: capitalised(key),
    kind: 'number',
    min: -MOST_COINS,
    max: MOST_COINS,
    blank: '0',
  }));

export const coinsOf = ({ purse }: RuleSystem, creature: Creature): Coins =>
  purse?.of(creature.sheet) ?? creature.coins ?? {};

export const coinsText = (coins: Coins): string =>
  allOf(Object.entries(coins).flatMap(([coin, count]) => (count ? `${withCommas(count)} ${coin}` : []))) ||
  'nothing';

/** Adds coins, or takes those that are negative. Where some are lacking, dearer ones are broken for them. */
export function addCoins(ruling: Ruling, id: string, amounts: Coins): void {
  const { system } = ruling;
  const owner = ruling.creature(id);
  const held = coinsOf(system, owner);
  const piles = Object.entries(coinWorthIn(system)).map(([coin, worth]) => ({
    coin,
    worth,
    count: (held[coin] ?? 0) + (amounts[coin] ?? 0),
  }));
  for (const pile of piles.toReversed()) {
    if (pile.count > MOST_COINS) refuse(`${owner.name}’s purse cannot hold so many coins.`);
    if (pile.count >= 0) continue;
    const dearer =
      piles[piles.indexOf(pile) - 1] ??
      refuse(`${owner.name} cannot pay that from a purse that holds ${coinsText(held)}.`);
    const rate = dearer.worth / pile.worth;
    const broken = Math.ceil(-pile.count / rate);
    [pile.count, dearer.count] = [pile.count + broken * rate, dearer.count - broken];
  }
  const coins = Object.fromEntries(piles.map(({ coin, count }) => [coin, count]));
  const changes = system.purse ? { sheet: system.purse.with(owner.sheet, coins) } : { coins };
  ruling.emit({ type: 'creatureChanged', creature: id, changes });
}

export function changeCoins(ruling: Ruling, command: CommandOf<'coins'>): void {
  const targets = ruling.targets(command.targets);
  const amounts = readFields(coinFieldsOf(ruling.system), command.options) as Coins;
  const deeds = Object.entries({ get: 1, pay: -1 }).flatMap(([verb, sign]) => {
    const part = Object.entries(amounts).filter(([, count]) => count * sign > 0);
    const coins = Object.fromEntries(part.map(([coin, count]) => [coin, count * sign]));
    return part.length > 0 ? `${verb}${targets.length > 1 ? '' : 's'} ${coinsText(coins)}` : [];
  });
  if (deeds.length === 0) refuse('Say how many coins, such as gold=5 or silver=-2.');
  ruling.announce(`${namesOf(targets)}${targets.length > 1 ? ' each' : ''} ${deeds.join(' and ')}`, targets);
  for (const { id } of targets) addCoins(ruling, id, amounts);
}
