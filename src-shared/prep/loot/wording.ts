import { sum } from 'es-toolkit';
import { itemText } from '../../features/inventory/kit';
import { MOST_COINS } from '../../features/inventory/purse';
import { readNumber } from '../../forms/fields';
import type { LootItem } from '../../model/parcel';
import type { Coins } from '../../rules/system/purse';
import { refuse } from '../../util/refusal';
import { normalized, oneOf, withCommas } from '../../util/text';
import type { Campaign } from '../binder';
import { parcelCopies, type NewItem } from '../parcels';

export const LONGEST_NOTE = 400;
const SUM = /(\d[\d,]*) ?([a-z]+)(?:,| and)? ?/g;

export const findText = (item: Pick<LootItem, 'kind' | 'name' | 'count'>): string =>
  item.kind === 'currency' ? `${withCommas(item.count)} ${item.name}` : itemText(item);

export const contentsText = (items: readonly NewItem[]): string => items.map(findText).join(', ') || 'Empty';

export const contentsOf = (campaign: Campaign, { parcels = [] }: { parcels?: string[] }): string =>
  contentsText(parcelCopies(campaign, parcels).flatMap(({ items }) => items));

/** In the smallest coin. */
export const totalWorth = (items: readonly NewItem[]): number =>
  sum(items.map(({ worth, count }) => worth * count));

/** Reads "3 gold, 5 silver" as so many of the smallest coin. */
export function readWorth(coins: Coins, text: string): number {
  const wrong = `Write a worth as a number and a coin: ${oneOf(Object.keys(coins))}.`;
  let worth = 0;
  const rest = normalized(text).replace(SUM, (_, count: string, coin: string) => {
    const each = Object.hasOwn(coins, coin) ? (coins[coin] ?? 0) : refuse(wrong);
    worth += each * readNumber('A number of coins', count.replaceAll(',', ''), 0, MOST_COINS);
    return '';
  });
  if (!Number.isSafeInteger(worth)) refuse('That is more than can be counted.');
  return rest === '' ? worth : refuse(wrong);
}
