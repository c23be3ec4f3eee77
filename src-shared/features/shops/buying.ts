import { mapValues } from 'es-toolkit';
import { z } from 'zod';
import { readText } from '../../forms/fields';
import { isHero } from '../../model/creature';
import { designCopySchema } from '../../model/item';
import { leftOf, soldOf, stockCopySchema } from '../../model/shop';
import { creatureOf, type PlayState } from '../../model/state';
import * as arg from '../../rules/commands/args';
import { defineCommand } from '../../rules/commands/define';
import type { ArgsOf, Fact } from '../../rules/registered';
import type { Coins } from '../../rules/system/purse';
import type { RuleSystem } from '../../rules/system/system';
import { refuse } from '../../util/refusal';
import { gainItem, gearCardOf, itemText, readCount } from '../inventory/kit';
import { priceOfDesign, readPrice } from '../inventory/prices';
import { addCoins, coinsOf, coinsText, coinWorthIn, tenderIn } from '../inventory/purse';
import { inCoins, valueOf, worthText } from '../spoils/worth';

export const LONGEST_WARE = 80;

export interface Deal {
  count: number;
  /** What the lot costs her. A buyer who is let off a shortfall gives all that she has. */
  cost: number;
  paid: Coins;
  change: Coins;
  objections: string[];
}

/** What a purchase would come to. */
export function dealOf(system: RuleSystem, state: PlayState, purchase: ArgsOf<'buy'>): Deal {
  const { item, price, design, stock } = purchase;
  const buyer = creatureOf(state, purchase.creature);
  const count = readCount(purchase.count, 1);
  const each = price.trim()
    ? readPrice(system, price)
    : (design && priceOfDesign(system, design)) || refuse(`“${item}” has no price. Give one.`);
  const asked = each * count;
  if (!Number.isSafeInteger(asked)) refuse('That is more than can be counted.');

  const held = coinsOf(system, buyer);
  const cost = Math.min(asked, valueOf(system, held));
  const objections: string[] = [];
  const left = stock ? leftOf(state, stock) : Infinity;
  if (count > left)
    objections.push(`${stock?.title} has ${left > 0 ? `only ${left} of` : 'no'} ${item} left.`);
  if (cost < asked)
    objections.push(
      `That costs ${worthText(system, asked)}, and ${buyer.name} is ${worthText(system, asked - cost)} short.`,
    );
  const paid = tenderIn(coinWorthIn(system), held, cost);
  return { count, cost, paid, change: inCoins(system, valueOf(system, paid) - cost), objections };
}

export const paymentText = ({ paid, change }: Deal): string =>
  `pays ${coinsText(paid)}${Object.values(change).some(Boolean) ? `, and gets ${coinsText(change)} in change` : ''}`;

type Bought = Extract<Fact, { type: 'bought' }>;

export const purchasesIn = (facts: readonly Fact[]): Bought[] =>
  facts.filter((fact) => fact.type === 'bought');

export const buy = defineCommand({
  label: 'A purchase',
  args: {
    creature: arg.creature('Who', { absent: true }),
    // Under another name it is another thing, and no longer the shop's.
    item: arg.text('Item', { resets: { design: undefined, stock: undefined } }),
    count: arg.text('How many', { blank: '1' }),
    price: arg.text('Price of one', { blank: 'its own' }),
    design: arg.optional(arg.copy(designCopySchema)),
    stock: arg.optional(arg.copy(stockCopySchema)),
  },
  decide(ctx, command): void {
    const { design, stock } = command;
    const buyer = ctx.creature(command.creature);
    const name = readText('Item', command.item, LONGEST_WARE);
    if (design) gearCardOf(ctx.system, design, ctx.state.house);
    const deal = dealOf(ctx.system, ctx.state, command);
    const { count, paid, change } = deal;
    const goods = itemText({ name, count });
    const cost = worthText(ctx.system, deal.cost);
    ctx.name(`${buyer.name} buys ${goods}`);
    for (const objection of deal.objections) ctx.forbid(objection);

    const from = stock ? ` from ${stock.title}` : '';
    ctx.tell({ text: `${buyer.name} buys ${goods}${from} for ${cost}`, about: [buyer.id] });
    if (deal.cost > 0) {
      ctx.tell({ text: `${buyer.name} ${paymentText(deal)}`, about: [buyer.id] });
      addCoins(
        ctx,
        buyer.id,
        mapValues(paid, (given, coin) => (change[coin] ?? 0) - given),
      );
    }
    gainItem(ctx, buyer.id, { name, count, ...(design && { design }) });
    ctx.emit({ type: 'bought', buyer: buyer.name, isHero: isHero(buyer), goods, cost });
    if (stock?.count === undefined) return;
    const sold = { note: stock.note, ware: stock.ware, count: soldOf(ctx.state, stock) + count };
    ctx.emit({ type: 'stockSold', sold });
  },
});

/** Brings every count of a note's stock back to what the note says. */
export const restock = defineCommand({
  args: { note: arg.internal(z.string()), title: arg.internal(z.string()) },
  setsUp: true,
  decide(ctx, { note, title }): void {
    ctx.announce(`${title} is restocked`);
    ctx.emit({ type: 'restocked', note });
  },
});
