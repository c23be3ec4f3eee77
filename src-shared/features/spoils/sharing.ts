import { readFields, type FormField } from '../../forms/fields';
import type { Creature } from '../../model/creature';
import { spoilsIn } from '../../model/spoils';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import type { Coins } from '../../rules/system/purse';
import type { RuleSystem } from '../../rules/system/system';
import { refuse } from '../../util/refusal';
import { namesOf } from '../../util/text';
import { COUNT, itemCalled, itemText, takeOut } from '../inventory/kit';
import { addCoins, coinFieldsOf, coinsOf, coinsText, underPresentNames } from '../inventory/purse';
import { spoilOf, takeSpoil, THING_ARGS } from './claiming';
import { rarityOf } from './holdings';
import { inCoins, saleValueOf, valueOf } from './worth';
import * as arg from '../../rules/commands/args';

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

function payOut(ctx: StepContext, shares: readonly Share[]): void {
  for (const { hero, coins } of shares) {
    ctx.tell({ text: `${hero.name} gets ${coinsText(coins)}`, about: [hero.id] });
    addCoins(ctx, hero.id, coins);
  }
}

export const split = defineCommand({
  label: 'Splitting the coins',
  args: { targets: arg.creatures('Target', { absent: true }) },
  decide(ctx, command): void {
    const heroes = ctx.targets(command.targets);
    const coins = underPresentNames(ctx.system, spoilsIn(ctx.state).coins);
    if (Object.keys(coins).length === 0) refuse('No coins wait to be split.');
    ctx.name(heroes.length > 1 ? `Split ${coinsText(coins)}` : `${namesOf(heroes)} takes the coins`);
    ctx.emit({ type: 'spoilsCoinsSet', coins: {} });
    payOut(ctx, sharesOf(ctx.system, coins, heroes));
  },
});

export const saleFieldsOf = (system: RuleSystem): FormField[] => [
  { ...COUNT, blank: 'all' },
  ...coinFieldsOf(system).map((field) => ({ ...field, min: 0 })),
];

/** The options are a count, and the price of the lot in coins. The targets share the price. */
export const sell = defineCommand({
  label: 'A sale',
  args: {
    targets: arg.creatures('Target', { absent: true }),
    ...THING_ARGS,
    options: arg.options(({ system }) => saleFieldsOf(system)),
  },
  decide(ctx, command): void {
    const { system, state } = ctx;
    const owner = command.creature === undefined ? undefined : ctx.creature(command.creature);
    const held = owner ? itemCalled(owner, command.item) : spoilOf(state, command.item);
    const heroes = ctx.targets(command.targets);
    const { count = held.count, ...typed } = readFields(saleFieldsOf(system), command.options) as Coins;
    const worth = saleValueOf(system, held) * count;
    const isTyped = Object.keys(typed).length > 0;
    if (!isTyped && worth === 0) refuse(`${held.name} has no set worth. Give a price.`);
    const price = isTyped ? typed : inCoins(system, worth);
    ctx.announce(`Sell ${itemText({ ...held, count })} for ${coinsText(price)}`);
    if (held.find?.kind === 'quest') ctx.forbid(`${held.name} is a quest item.`);
    if (owner) takeOut(ctx, owner, held, count);
    else takeSpoil(ctx, spoilOf(state, command.item), count);
    if (rarityOf(held) === 'rare') ctx.emit({ type: 'raresParted', count });
    payOut(ctx, sharesOfPrice(system, price, heroes));
  },
});
