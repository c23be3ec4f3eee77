import { refuse } from '../../refusal';
import { namesOf } from '../../text';
import type { CommandOf } from '../commands';
import { readFields, type Field } from '../fields';
import { COUNT, itemCalled, itemText, takeOut } from '../kit';
import { addCoins, coinFieldsOf, coinsOf, coinsText, type Coins } from '../purse';
import type { Ruling } from '../ruling';
import type { Creature } from '../state';
import type { RuleSystem } from '../system';
import { spoilOf, takeSpoil } from './claiming';
import { spoilsIn } from './facts';
import { rarityOf } from './holdings';
import { inCoins, valueOf } from './worth';

export interface Share {
  hero: Creature;
  coins: Coins;
}

const poorestFirst = (system: RuleSystem, heroes: readonly Creature[]): Creature[] =>
  heroes.toSorted((a, b) => valueOf(system, coinsOf(system, a)) - valueOf(system, coinsOf(system, b)));

/**
 * No coin is broken. Each kind is dealt evenly, and the odd coins, dearest first, go one by one to whoever has had the
 * least of this heap. Between equals, the poorer purse comes first.
 */
export function sharesOf(system: RuleSystem, heap: Coins, heroes: readonly Creature[]): Share[] {
  const shares = poorestFirst(system, heroes).map((hero) => ({ hero, coins: {} as Record<string, number> }));
  for (const [coin, count] of Object.entries(heap)) {
    for (const { coins } of shares) coins[coin] = Math.floor(count / shares.length);
    for (let odd = count % shares.length; odd > 0; odd--) {
      const { coins } = shares.reduce((least, share) =>
        valueOf(system, share.coins) < valueOf(system, least.coins) ? share : least,
      );
      coins[coin] = (coins[coin] ?? 0) + 1;
    }
  }
  return shares.sort((a, b) => heroes.indexOf(a.hero) - heroes.indexOf(b.hero));
}

/** A buyer makes change, so shares of a price differ by at most the smallest coin. */
function sharesOfPrice(system: RuleSystem, price: Coins, heroes: readonly Creature[]): Share[] {
  const value = valueOf(system, price);
  return poorestFirst(system, heroes).map((hero, place, { length }) => ({
    hero,
    coins:
      length === 1 ? price : inCoins(system, Math.floor(value / length) + Number(place < value % length)),
  }));
}

function payOut(ruling: Ruling, shares: readonly Share[]): void {
  for (const { hero, coins } of shares) {
    ruling.tell({ text: `${hero.name} gets ${coinsText(coins)}`, about: [hero.id] });
    addCoins(ruling, hero.id, coins);
  }
}

export function split(ruling: Ruling, command: CommandOf<'split'>): void {
  const heroes = ruling.targets(command.targets);
  const { coins } = spoilsIn(ruling.state);
  if (Object.keys(coins).length === 0) refuse('No coins wait to be split.');
  ruling.name(heroes.length > 1 ? `Split ${coinsText(coins)}` : `${namesOf(heroes)} takes the coins`);
  ruling.emit({ type: 'spoilsCoinsSet', coins: {} });
  payOut(ruling, sharesOf(ruling.system, coins, heroes));
}

export const saleFieldsOf = (system: RuleSystem): Field[] => [
  { ...COUNT, blank: 'all' },
  ...coinFieldsOf(system).map((field) => ({ ...field, min: 0 })),
];

export function sell(ruling: Ruling, command: CommandOf<'sell'>): void {
  const { system, state } = ruling;
  const owner = command.creature === undefined ? undefined : ruling.creature(command.creature);
  const held = owner ? itemCalled(owner, command.item) : spoilOf(state, command.item);
  const heroes = ruling.targets(command.targets);
  const { count = held.count, ...typed } = readFields(saleFieldsOf(system), command.options) as Coins;
  const worth = (held.find?.worth ?? 0) * count;
  const isTyped = Object.keys(typed).length > 0;
  if (!isTyped && worth === 0) refuse(`${held.name} has no set worth. Give a price.`);
  const price = isTyped ? typed : inCoins(system, worth);
  ruling.announce(`Sell ${itemText({ ...held, count })} for ${coinsText(price)}`);
  if (held.find?.kind === 'quest') ruling.object(`${held.name} is a quest item.`);
  if (owner) takeOut(ruling, owner, held, count);
  else takeSpoil(ruling, spoilOf(state, command.item), count);
  if (rarityOf(held) === 'rare') ruling.emit({ type: 'raresParted', count });
  payOut(ruling, sharesOfPrice(system, price, heroes));
}
