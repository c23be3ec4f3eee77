import type { LootKind } from '../../play/loot/model';
import type { Chance, Span } from '../dungeon/generate/chance';
import { coinsWorth } from './coins';
import type { Finders } from './finders';
import { material } from './materials';
import type { Find, ParcelSize } from './parcels';
import { preciousItem, questItem } from './valuables';

export interface Order {
  level: number;
  size: ParcelSize;
}

export const SIZES: Record<ParcelSize, { label: string; things: Span; coins: number }> = {
  small: { label: 'Small', things: [1, 1], coins: 2 },
  medium: { label: 'Medium', things: [2, 3], coins: 6 },
  large: { label: 'Large', things: [4, 5], coins: 15 },
  hoard: { label: 'Hoard', things: [7, 8], coins: 40 },
};

export function rollFind(chance: Chance, finders: Finders, { level, size }: Order, kind: LootKind): Find {
  const unit = (finders.system.treasure?.modestSum ?? 100) * level;
  if (kind === 'currency') return coinsWorth(chance, finders.coins, unit * SIZES[size].coins);
  if (kind === 'quest') return questItem(chance);
  return kind === 'material' ? material(chance, finders.crafters, unit) : preciousItem(chance, unit);
}

export function rollFinds(chance: Chance, finders: Finders, order: Order): Find[] {
  const kinds = Array.from({ length: chance.within(SIZES[order.size].things) }, () =>
    chance.pick(['precious', 'material', 'quest'] as const),
  );
  return (['currency', ...kinds] as const).map((kind) => rollFind(chance, finders, order, kind));
}
