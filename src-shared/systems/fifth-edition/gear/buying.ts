/** Buying the book's gear at the book's prices. */

import { COUNT, gainItem, itemText } from '../../../features/inventory/kit';
import { addCoins, coinsOf, coinsText } from '../../../features/inventory/purse';
import { inCoins, valueOf, worthText } from '../../../features/spoils/worth';
import { defineFields, type Read } from '../../../forms/define';
import { text } from '../../../forms/specs';
import type { DesignCopy } from '../../../model/item';
import { stageOf } from '../../../model/state';
import type { StepContext } from '../../../rules/context';
import { defineAction } from '../../../rules/system/actions';
import { refuse } from '../../../util/refusal';
import { normalized } from '../../../util/text';
import { COINS, PRICE, readPrice } from '../sheet/gear-fields';
import type { Sheet } from '../sheet/sheet';
import { GEAR_TYPES } from './design-types';
import { variantNamed } from './magic';
import { copperFor } from './treasure';

const WARES: readonly DesignCopy[] = GEAR_TYPES.flatMap(({ key, ready }) =>
  ready.map(({ raw }) => ({ kind: key, raw })),
);

const wareNamed = (name: string): DesignCopy | undefined =>
  WARES.find(({ raw }) => normalized(raw.name ?? '') === normalized(name));

/** Pays with the dearest coins that fit, and breaks the cheapest one that is left for the rest. */
function pay(ctx: StepContext<Sheet>, id: string, price: number): void {
  const buyer = ctx.creature(id);
  const held = coinsOf(ctx.system, buyer);
  if (valueOf(ctx.system, held) < price)
    refuse(`That costs ${worthText(ctx.system, price)}, and ${buyer.name} has ${coinsText(held)}.`);
  const paid: Record<string, number> = {};
  let owed = price;
  for (const [coin, worth] of Object.entries(COINS)) {
    const count = Math.min(held[coin] ?? 0, Math.floor(owed / worth));
    paid[coin] = -count;
    owed -= count * worth;
  }
  addCoins(ctx, id, paid);
  const left = coinsOf(ctx.system, ctx.creature(id));
  const [broken, worth = 0] = Object.entries(COINS).findLast(([coin]) => left[coin]) ?? [];
  if (owed > 0 && broken) addCoins(ctx, id, { ...inCoins(ctx.system, worth - owed), [broken]: -1 });
}

const FIELDS = defineFields({
  item: text('Item', 80, { suggestions: WARES.map(({ raw }) => raw.name ?? ''), wide: true }),
  count: COUNT,
  price: { ...PRICE, label: 'Price of one', blank: 'the book’s' },
});

export const buy = defineAction<Sheet, Read<typeof FIELDS>>({
  key: 'buy',
  label: 'Buy',
  help: 'Buys gear from the purse, with change. The book’s gear has its price, and anything else needs one.',
  targeted: false,
  anyTurn: true,
  hasButton: true,
  outsideCombat: true,
  relevant: ({ sheet }, state) => sheet.coins !== undefined && stageOf(state) !== 'fighting',
  options: FIELDS,
  perform(ctx, { actor, options: { item, count = 1, price } }) {
    if (!item) refuse('Say what is bought, as in item=Longsword.');
    const design = wareNamed(item) ?? variantNamed(item, wareNamed);
    if (!design && !price) refuse(`The book has no price for “${item}”. Give one, as in price="5 gp".`);
    const cost = count * (design && !price ? copperFor(design) : readPrice(price ?? ''));
    const bought = { name: design?.raw.name ?? item, count, ...(design && { design }) };
    ctx.announce(`${actor.name} buys ${itemText(bought)} for ${worthText(ctx.system, cost)}`, [actor]);
    pay(ctx, actor.id, cost);
    gainItem(ctx, actor.id, bought);
  },
});
