/** What all kinds of gear have in common: a price in the game's coins, and perhaps a magic bonus. */

import { pick } from 'es-toolkit';
import { readPriceIn } from '../../../features/inventory/prices';
import type { Fields } from '../../../forms/define';
import { int, text } from '../../../forms/specs';
import type { RawFields } from '../../../forms/values';
import { attempt } from '../../../util/refusal';

/** The worth of each coin in copper. */
export const COINS = { platinum: 1000, gold: 100, electrum: 50, silver: 10, copper: 1 } as const;

/** Reads "15 gp" or "5 silver" into copper. A bare number is gold. */
export const readPrice = (typed: string): number => readPriceIn(COINS, 'gold', typed);

export const PRICE = text('Price', 60, {
  sparse: true,
  blank: 'none',
  help: 'Such as 15 gp or 5 sp.',
  check: readPrice,
});

export const MAGIC_PLUS = int('Magic bonus', 0, 3, { sparse: true, blank: 'none' });

/** A design's figures. A damaged design reads as blank, so that its wearer's sheet can still be shown. */
export function figuresIn<Whole>(fields: Fields<Whole>, raw: RawFields): Whole {
  const keys = fields.map(({ key }) => key);
  const read = attempt(() => fields.read(pick(raw, keys)));
  return read.kind === 'value' ? read.value : fields.blank;
}
