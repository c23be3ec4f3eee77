/** Prices as people type them, such as "15 gp", "2 gold 5 silver" or "1,500". Every value is in the smallest coin. */

import { text } from '../../forms/specs';
import type { DesignCopy } from '../../model/item';
import type { Coins } from '../../rules/system/purse';
import type { RuleSystem } from '../../rules/system/system';
import { onceFor } from '../../util/memo';
import { attempt, refuse } from '../../util/refusal';
import { normalized, oneOf } from '../../util/text';
import { worthIn } from './printed-coins';
import { coinWorthIn, usualCoinsIn } from './purse';

export const PRICE = text('Price', 60, {
  sparse: true,
  blank: 'the game’s own',
  help: 'A number and a coin, or several. A number alone is in the game’s main coin.',
});

/** Each coin by its name, its singular, and any start of its name that no other coin shares. */
const spellingsOf = onceFor((coins: Coins): Coins => {
  const names = Object.entries(coins).map(([name, worth]) => [normalized(name), worth] as const);
  const shortened = names.flatMap(([name, worth]) =>
    [
      ...Array.from(name, (_, at) => name.slice(0, at + 1)),
      name.replace(/ies$/, 'y'),
      name.replace(/y$/, 'ies'),
    ]
      .filter((start) => !names.some(([other]) => other !== name && other.startsWith(start)))
      .map((start) => [start, worth] as const),
  );
  return Object.fromEntries([...names, ...shortened]);
});

/** A number alone is in the `main` coin. */
export function readPriceIn(coins: Coins, main: string, typed: string): number {
  const tidy = normalized(typed).replace(/(?<=\d),(?=\d{3})/g, '');
  if (tidy === 'free') return 0;
  const sums = /^[\d.]+$/.test(tidy) ? `${tidy} ${main}` : tidy.replace(/(?<=\p{L})(?=\d)/gu, ' ');
  return (
    worthIn(sums, spellingsOf(coins)) ??
    refuse(`“${typed}” is not a price. Write a number and a coin: ${oneOf(Object.keys(coins))}.`)
  );
}

/** A price may have been typed before a coin was renamed. */
const coinsEverIn = onceFor((system: RuleSystem): Coins => {
  const coins = coinWorthIn(system);
  const former = [...(system.sheet.coinage?.renamed ?? [])].map(
    ([old, now]) => [old, coins[now] ?? 0] as const,
  );
  return { ...coins, ...Object.fromEntries(former) };
});

/** The main coin is the dearest one that is no more than a modest sum, which is gold in most games. */
export function readPrice(system: RuleSystem, typed: string): number {
  const modest = system.content.treasure?.modestSum ?? Infinity;
  const [main = ''] = Object.entries(usualCoinsIn(system)).find(([, worth]) => worth <= modest) ?? [];
  return readPriceIn(coinsEverIn(system), main, typed);
}

/** The design's own price, or else the game's. It is 0 where there is neither. */
export function priceOfDesign(system: RuleSystem, design: DesignCopy): number {
  const { treasure } = system.content;
  const typed = treasure?.readsPrices ? undefined : design.raw.price;
  const own = typed === undefined ? undefined : attempt(() => readPrice(system, typed));
  if (own?.kind === 'value') return own.value;
  return treasure ? Math.max(0, Math.round(treasure.priceOf(design) * treasure.modestSum)) : 0;
}
