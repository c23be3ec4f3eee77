import { omit, uniq, upperFirst } from 'es-toolkit';
import { readFields, type FormField } from '../../forms/fields';
import type { Creature } from '../../model/creature';
import { defineCommand } from '../../rules/commands/define';
import type { StepContext } from '../../rules/context';
import type { Coins } from '../../rules/system/purse';
import type { RuleSystem } from '../../rules/system/system';
import { refuse } from '../../util/refusal';
import { allOf, namesOf, withCommas } from '../../util/text';
import * as arg from '../../rules/commands/args';

/** Keeps the worth of a full purse within the whole numbers that can be counted exactly. */
export const MOST_COINS = 9_999_999;
const USUAL_WORTH: Coins = { gold: 100, silver: 10, copper: 1 };

export const coinWorthIn = ({ sheet: { purse, coinage } }: RuleSystem): Coins =>
  (purse ?? coinage)?.worth ?? USUAL_WORTH;

export const presentCoinName = ({ sheet }: RuleSystem, name: string): string =>
  sheet.coinage?.renamed.get(name) ?? name;

/** These coins, with any that have been renamed under their present names. */
export function underPresentNames(system: RuleSystem, coins: Coins): Coins {
  if (!system.sheet.coinage?.renamed.size) return coins;
  const piles = new Map<string, number>();
  for (const [held, count] of Object.entries(coins)) {
    const coin = presentCoinName(system, held);
    piles.set(coin, (piles.get(coin) ?? 0) + count);
  }
  return Object.fromEntries(piles);
}

/** The names of the game's coins, and then of any in these heaps that the game no longer has. Those are kept, and are worth nothing. */
export const coinNamesWith = (system: RuleSystem, ...heaps: Coins[]): string[] =>
  uniq([
    ...Object.keys(coinWorthIn(system)),
    ...heaps.flatMap((heap) => Object.keys(heap).filter((coin) => heap[coin] !== 0)),
  ]);

/** The same for the coins in which prices are named and change is given. */
export const usualCoinsIn = (system: RuleSystem): Coins =>
  omit(coinWorthIn(system), system.sheet.purse?.unusual ?? []);

export const coinFieldsOf = (system: RuleSystem, holders: readonly Creature[] = []): FormField[] =>
  coinNamesWith(system, ...holders.map((holder) => coinsOf(system, holder))).map((key) => ({
    key,
    label: upperFirst(key),
    kind: 'number',
    min: -MOST_COINS,
    max: MOST_COINS,
    blank: '0',
  }));

export const coinsOf = (system: RuleSystem, creature: Creature): Coins =>
  system.sheet.purse?.of(creature.sheet) ?? underPresentNames(system, creature.coins ?? {});

export const coinsText = (coins: Coins): string =>
  allOf(Object.entries(coins).flatMap(([coin, count]) => (count ? `${withCommas(count)} ${coin}` : []))) ||
  'nothing';

/**
 * The coins to hand over: the exact price where the purse can make it, or else with the smallest coin that must be
 * broken. A purse that holds too little is emptied. `worth` lists the dearest coin first.
 */
export function tenderIn(worth: Coins, held: Coins, price: number): Coins {
  let owed = price;
  const piles = Object.entries(worth).map(([coin, each]) => {
    const count = Math.min(held[coin] ?? 0, Math.floor(owed / each));
    owed -= count * each;
    return { coin, count };
  });
  const broken = owed > 0 ? piles.findLastIndex(({ coin, count }) => (held[coin] ?? 0) > count) : -1;
  return Object.fromEntries(
    piles.map(({ coin, count }, at) => [
      coin,
      broken < 0 || at < broken ? count : at > broken ? 0 : count + 1,
    ]),
  );
}

/** Adds coins, or takes those that are negative. Where some are lacking, dearer ones are broken for them. */
export function addCoins(ctx: StepContext, id: string, given: Coins): void {
  const { system } = ctx;
  const amounts = underPresentNames(system, given);
  const owner = ctx.creature(id);
  const held = coinsOf(system, owner);
  const usual = usualCoinsIn(system);
  const piles = coinNamesWith(system, held, amounts).map((coin) => ({
    coin,
    worth: coinWorthIn(system)[coin] ?? 0,
    count: (held[coin] ?? 0) + (amounts[coin] ?? 0),
  }));
  for (const pile of piles.toReversed()) {
    if (pile.count > MOST_COINS) refuse(`${owner.name}’s purse cannot hold so many coins.`);
    if (pile.count >= 0) continue;
    const dearer =
      piles
        .slice(0, pile.worth > 0 ? piles.indexOf(pile) : 0)
        .findLast(({ coin, count }) => count > 0 || coin in usual) ??
      refuse(`${owner.name} cannot pay that from a purse that holds ${coinsText(held)}.`);
    const rate = dearer.worth / pile.worth;
    const broken = Math.ceil(-pile.count / rate);
    pile.count += broken * rate;
    dearer.count -= broken;
  }
  const coins = Object.fromEntries(piles.map(({ coin, count }) => [coin, count]));
  const changes = system.sheet.purse ? { sheet: system.sheet.purse.with(owner.sheet, coins) } : { coins };
  ctx.emit({ type: 'creatureChanged', creature: id, changes });
}

export const changeCoins = defineCommand({
  label: 'Coins gained or paid',
  args: {
    targets: arg.creatures('Target', { absent: true }),
    options: arg.options(({ system, state }) => coinFieldsOf(system, state.creatures), { needed: Infinity }),
  },
  verb: {
    example: 'coins Maren gold=5 silver=-2',
    help: 'Adds coins to each one’s purse, or with a minus takes them.',
  },
  decide(ctx, command): void {
    const targets = ctx.targets(command.targets);
    const amounts = readFields(coinFieldsOf(ctx.system, ctx.state.creatures), command.options) as Coins;
    const deeds = Object.entries({ get: 1, pay: -1 }).flatMap(([verb, sign]) => {
      const part = Object.entries(amounts).filter(([, count]) => count * sign > 0);
      const coins = Object.fromEntries(part.map(([coin, count]) => [coin, count * sign]));
      return part.length > 0 ? `${verb}${targets.length > 1 ? '' : 's'} ${coinsText(coins)}` : [];
    });
    if (deeds.length === 0) refuse('Say how many coins, such as gold=5 or silver=-2.');
    ctx.announce(`${namesOf(targets)}${targets.length > 1 ? ' each' : ''} ${deeds.join(' and ')}`, targets);
    for (const { id } of targets) addCoins(ctx, id, amounts);
  },
});
