import { upperFirst } from 'es-toolkit';
import type { Values } from '../../forms/values';
import { isForTheDm, isUnknown, LOOT_KINDS, type Rarity } from '../../model/find';
import type { Item } from '../../model/item';
import type { Card } from '../../rules/system/designs';
import type { RuleSystem } from '../../rules/system/system';
import { attempt } from '../../util/refusal';
import { gearCardOf } from '../inventory/kit';
import { rarityOf } from './holdings';
import { worthText } from './worth';

/** Plain data, which can be sent to another window. */
export interface ItemCard {
  name: string;
  count: number;
  rarity: Rarity;
  /** Such as "Magic weapon". */
  kind: string;
  note: string;
  /** The item's figures as plain gear. */
  lines: Card['lines'];
  keywords: readonly string[];
  /** The worth of a single one. */
  worth: string | null;
  /** The item is plainly enchanted, and players do not know how. */
  unknown: boolean;
  enchantments: { name: string; text: string; harmful: boolean; forTheDm: boolean }[];
}

/** An item as players may know it. Nothing gets onto this card without being named here. */
export function seenItem(system: RuleSystem, item: Item, house: Values): ItemCard {
  const { name, count, note, design, find } = item;
  const gear = design && attempt(() => gearCardOf(system, design, house));
  const card = gear?.kind === 'value' ? gear.value : undefined;
  const rarity = card?.rarity ?? rarityOf(item);
  const noun =
    system.content.designTypes?.find(({ key }) => key === design?.kind)?.noun ??
    LOOT_KINDS[find?.kind ?? 'equipment'];
  const unknown = isUnknown(find);
  return {
    name,
    count,
    rarity,
    kind: find || design ? upperFirst(`${rarity} ${noun}`.toLowerCase()) : '',
    note,
    lines: card?.lines ?? [],
    keywords: card?.keywords ?? [],
    unknown,
    ...(unknown ? { worth: null, enchantments: [] } : secretsOf(system, item)),
  };
}

const secretsOf = (system: RuleSystem, { find }: Item): Pick<ItemCard, 'worth' | 'enchantments'> => ({
  worth: find?.worth ? worthText(system, find.worth) : null,
  enchantments: (find?.enchantments ?? []).map((enchantment) => ({
    name: enchantment.name,
    text: enchantment.text,
    harmful: enchantment.nature === 'harmful',
    forTheDm: isForTheDm(enchantment),
  })),
});

/** An item as the DM knows it. */
export const itemCardOf = (system: RuleSystem, item: Item, house: Values): ItemCard => ({
  ...seenItem(system, item, house),
  ...secretsOf(system, item),
});
