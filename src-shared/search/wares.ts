/** Matches the lines of a note's stock with the Workshop's gear, and makes the command that buys one. */

import { gearTypesOf } from '../features/inventory/kit';
import { priceOfDesign, readPrice } from '../features/inventory/prices';
import { worthText } from '../features/spoils/worth';
import { linkKey } from '../markdown/wiki-links';
import { bodyOf } from '../model/design';
import type { DesignCopy } from '../model/item';
import type { StockCopy } from '../model/shop';
import type { Campaign } from '../prep/binder';
import { designNamed, gearIn } from '../prep/gear';
import { noteTitle, type Note } from '../prep/notes';
import { readStock, STOCK, wareName, type StockLine } from '../prep/stock';
import { designsOf } from '../prep/workshop';
import type { CommandOf } from '../rules/registered';
import { attempt } from '../util/refusal';
import { formerGearNames } from './former-names';

export interface Ware {
  name: string;
  /** As the stock gives it. Empty for the design's own price. */
  price: string;
  design?: DesignCopy;
  stock?: StockCopy;
}

/** A design goes by its present name, and failing that by a former one, so that a rename leaves it in stock. */
function gearFinder(campaign: Campaign): (name: string) => { id?: string; design?: DesignCopy } {
  const gear = gearTypesOf(campaign.system).flatMap(({ key: kind }) =>
    designsOf(campaign, kind).all.map((each) => ({ id: each.id, design: { kind, ...bodyOf(each) } })),
  );
  const byName = new Map(gear.toReversed().map((each) => [linkKey(each.design.raw.name ?? ''), each]));
  const former = formerGearNames(campaign);
  const designs = gear.map(({ design }) => design);
  return (name) => {
    const ids = former.flatMap((names) => names.get(linkKey(name)) ?? []);
    return (
      byName.get(linkKey(name)) ??
      gear.find(({ id }) => ids.includes(id)) ?? { design: designNamed(campaign.system, designs, name) }
    );
  };
}

/** One ware for each line, in their order. */
export function waresOf(campaign: Campaign, note: Note): (Ware & { line: StockLine; stock: StockCopy })[] {
  const lines = readStock(campaign.system, note.fields?.[STOCK] ?? '');
  if (lines.length === 0) return [];
  const find = gearFinder(campaign);
  return lines.map((line) => {
    const { id, design } = find(wareName(line));
    const name = design?.raw.name ?? wareName(line);
    const count = line.count && { count: Number(line.count) };
    const stock = { note: note.id, title: noteTitle(note), ware: id ?? linkKey(name), ...count };
    return { line, name, price: line.price, stock, ...(design && { design }) };
  });
}

/** A thing that is bought from no shop in particular. */
export function wareCalled(source: Parameters<typeof gearIn>[0], name: string): Ware {
  const design = designNamed(source.system, gearIn(source), name);
  return { name: design?.raw.name ?? name, price: '', ...(design && { design }) };
}

/** The names of the cheaper three quarters of the gear that has a price. */
export function everydayGear(campaign: Campaign): string[] {
  const priced = gearIn(campaign)
    .map((design) => ({ name: design.raw.name ?? '', price: priceOfDesign(campaign.system, design) }))
    .filter(({ price }) => price > 0)
    .sort((a, b) => a.price - b.price);
  return priced.slice(0, Math.ceil(priced.length * 0.75)).map(({ name }) => name);
}

/** What one costs, in words. Undefined where it has no price, or one that cannot be read. */
export function priceTextOf(
  { system }: Pick<Campaign, 'system'>,
  { price, design }: Ware,
): string | undefined {
  const read = attempt(() => (price ? readPrice(system, price) : design && priceOfDesign(system, design)));
  if (read.kind !== 'value') return undefined;
  return read.value ? worthText(system, read.value) : price ? 'free' : undefined;
}

export const purchaseOf = (
  { name, price, design, stock }: Ware,
  creature: string,
  typed: { count?: string; price?: string },
): CommandOf<'buy'> => ({
  type: 'buy',
  creature,
  item: name,
  count: typed.count ?? '',
  price: typed.price?.trim() || price,
  ...(design && { design }),
  ...(stock && { stock }),
});
