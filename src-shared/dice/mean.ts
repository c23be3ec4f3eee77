import { sum } from '../text';
import { parseFormula, type Formula } from './notation';

/** Near enough to a roll's average: kept dice count as plain ones, and nothing explodes. No dice at all make 0. */
export function roughMean(roll: Formula | string): number {
  if (roll === '') return 0;
  const { dice, flat } = typeof roll === 'string' ? parseFormula(roll) : roll;
  return (
    flat + sum(dice.map(({ sign, count, keep, sides }) => (sign * (keep?.count ?? count) * (sides + 1)) / 2))
  );
}
