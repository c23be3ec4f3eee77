/** What all kinds of gear have in common: a price in the game's coins, and perhaps a magic bonus. */

import { pick } from 'es-toolkit';
import type { Fields } from '../../../forms/define';
import { int, text } from '../../../forms/specs';
import type { RawFields } from '../../../forms/values';
import { attempt, refuse } from '../../../util/refusal';

/** The worth of each coin in copper. */
export const COINS = { platinum: 1000, gold: 100, electrum: 50, silver: 10, copper: 1 } as const;

/** Reads "15 gp" or "5 silver" into copper. A bare number is gold. */
export function readPrice(typed: string): number {
  const [, count, word = 'gp'] = /^(\d[\d,]{0,8}) ?([a-z]+)?$/.exec(typed.trim().toLowerCase()) ?? [];
  const [, worth] = Object.entries(COINS).find(([coin]) => [coin, `${coin[0]}p`].includes(word)) ?? [];
  if (!count || !worth) refuse(`“${typed}” is not a price. Write such as 15 gp or 5 sp.`);
  return Number(count.replaceAll(',', '')) * worth;
}

export const PRICE = text('Price', 20, {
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
