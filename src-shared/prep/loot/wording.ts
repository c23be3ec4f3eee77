import { itemText } from '../../play/kit';
import type { LootItem } from '../../play/loot/model';
import { withCommas } from '../../text';

export const findText = (item: Pick<LootItem, 'kind' | 'name' | 'count'>): string =>
  item.kind === 'currency' ? `${withCommas(item.count)} ${item.name}` : itemText(item);

export const contentsText = (items: readonly LootItem[]): string => items.map(findText).join(', ') || 'Empty';
