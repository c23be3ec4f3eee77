import { dequal } from 'dequal';
import { refuse } from '../../util/refusal';
import { withCommas } from '../../util/text';
import type { NewItem } from '../parcels';

const LARGEST_PILE = 999_999;

/** Things that differ only in how many there are become one pile. */
export function piled(items: readonly NewItem[]): NewItem[] {
  const piles: NewItem[] = [];
  for (const item of items) {
    const at = piles.findIndex(
      (pile) => pile.name === item.name && dequal({ ...pile, count: 0 }, { ...item, count: 0 }),
    );
    const count = item.count + (piles[at]?.count ?? 0);
    if (count > LARGEST_PILE)
      refuse(`A pile is at most ${withCommas(LARGEST_PILE)}, and there would be more of ${item.name}.`);
    piles[at < 0 ? piles.length : at] = { ...item, count };
  }
  return piles;
}
