/**
 * Loot: the generator that fills a parcel for a party, and the DM's own roll tables, which the `table-` files read and
 * roll.
 */

import { sum } from 'es-toolkit';
import { usualCoinsIn } from '../../features/inventory/purse';
import type { LootKind, Rarity } from '../../model/find';
import { weighted, type Chance, type NumberRange } from '../chance';
import type { NewItem, ParcelSize } from '../parcels';
import { enchanted } from './enchanting';
import { modestSumOf, plainGear } from './equipment';
import type { Finders } from './finders';
import { material } from './materials';
import { coinsWorth } from './piles';
import { isRareDue, withRaresOf } from './rares';
import { preciousItem, questItem } from './valuables';

export interface Order {
  level: number;
  size: ParcelSize;
}

/** `coins` is in modest sums a level, and `rarePercent` is the chance of a rare while one is due. */
const SIZES: Record<ParcelSize, { things: NumberRange; coins: number; rarePercent: number }> = {
  small: { things: [1, 1], coins: 2, rarePercent: 5 },
  medium: { things: [2, 3], coins: 6, rarePercent: 25 },
  large: { things: [4, 5], coins: 15, rarePercent: 60 },
  hoard: { things: [7, 8], coins: 40, rarePercent: 100 },
};

const KINDS = { equipment: 45, precious: 25, material: 22, quest: 8 };
const ENCHANTED_PRECIOUS_PERCENT = 15;
const TRIES = 12;

const magicPercent = (level: number): number => Math.min(95, 60 + 4 * level);

/** Without a `rarity`, the item is common or magic. */
export function rollItem(
  chance: Chance,
  finders: Finders,
  { level, size }: Order,
  kind: LootKind,
  rarity?: Rarity,
): NewItem {
  const { system, crafters } = finders;
  const { treasure } = system.content;
  const unit = modestSumOf(system) * (treasure?.sumsAt?.(level) ?? level);
  if (kind === 'currency') return coinsWorth(chance, usualCoinsIn(system), unit * SIZES[size].coins);
  if (kind === 'quest') return questItem(chance);
  if (kind === 'material') return material(chance, crafters, unit);
  const gear = kind === 'equipment' ? plainGear(chance, finders, level) : undefined;
  const magic = treasure?.magic;
  const isMagic = chance.percent(
    gear ? (magic?.percentAt ?? magicPercent)(level) : ENCHANTED_PRECIOUS_PERCENT,
  );
  const item = gear ?? preciousItem(chance, unit);
  const fitting = finders.enchantments.filter((each) => magic?.isFoundAt(each, level) ?? true);
  const found = enchanted(chance, fitting, item, rarity ?? (isMagic ? 'magic' : 'common'));
  const added = sum((found.enchantments ?? []).map((each) => magic?.priceOf(each) ?? 0));
  return added > 0 ? { ...found, worth: item.worth + added * modestSumOf(system) } : found;
}

const isLike = (a: NewItem, b: NewItem): boolean =>
  a.kind === 'currency'
    ? a.name === b.name && a.count === b.count
    : (a.design?.raw.name ?? a.name) === (b.design?.raw.name ?? b.name);

/** Rolls an item, and rolls again a few times while it repeats one of the `others`. */
export function unlike(others: readonly NewItem[], roll: () => NewItem): NewItem {
  let item = roll();
  for (let tries = 1; tries < TRIES && others.some((other) => isLike(item, other)); tries++) item = roll();
  return item;
}

/** Rolls the coins and things that fill a parcel beside its `kept` items. Any but a small parcel has equipment. */
export function rollItems(
  chance: Chance,
  finders: Finders,
  order: Order,
  kept: readonly NewItem[] = [],
): NewItem[] {
  const { things, rarePercent } = SIZES[order.size];
  const all = [...kept];
  const has = (kind: LootKind): boolean => all.some((item) => item.kind === kind);
  const add = (kind: LootKind, rarity?: Rarity): void =>
    void all.push(unlike(all, () => rollItem(chance, finders, order, kind, rarity)));

  if (!has('currency')) add('currency');
  let left = chance.within(things) - kept.filter(({ kind }) => kind !== 'currency').length;
  const isDue = isRareDue(withRaresOf(finders.rares, kept, order.level), order.level);
  if (left > 0 && isDue && chance.percent(rarePercent)) {
    add('equipment', 'rare');
    left--;
  }
  for (; left > 0; left--) {
    const needsGear = order.size !== 'small' && !has('equipment');
    add(needsGear ? 'equipment' : weighted(chance, { ...KINDS, ...(has('quest') && { quest: 0 }) }));
  }
  return all.slice(kept.length);
}
