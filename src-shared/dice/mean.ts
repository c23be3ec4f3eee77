import { sum } from 'es-toolkit';
import { onceFor } from '../util/memo';
import { parseFormula, type Formula } from './notation';
import { oddsOf, oneDie } from './odds';
import { isPlain, isProduct, keptOf, operate, type Term } from './terms';

const meanOf = (odds: ReadonlyMap<number, number>): number =>
  sum([...odds].map(([total, chance]) => total * chance));

/** A mean for a term without exact odds. Kept dice count as average ones, and nothing is rounded down. */
function estimate(term: Term): number {
  if (!isProduct(term)) return (keptOf(term, term.count)?.count ?? term.count) * meanOf(oneDie(term));
  const left = roughMean(term.left);
  const right = roughMean(term.right);
  return term.operator === '/' ? left / right : operate(left, term.operator, right);
}

function exactMean(term: Term): number {
  const odds = oddsOf({ dice: [{ ...term, sign: 1 }], flat: 0 });
  // Callers round down, so a mean of 7 must not come out as 6.999999999999999.
  return Number((odds ? meanOf(odds) : estimate(term)).toPrecision(10));
}

const unsignedMean = onceFor(exactMean);

const termMean = (term: Term): number =>
  term.sign * (isPlain(term) ? (term.count * (term.sides + 1)) / 2 : unsignedMean(term));

/** A roll's average. It is exact wherever the odds are, and otherwise an estimate. No dice at all make 0. */
export function roughMean(roll: Formula | string): number {
  if (roll === '') return 0;
  const { dice, flat } = typeof roll === 'string' ? parseFormula(roll) : roll;
  let mean = 0;
  for (const term of dice) mean += termMean(term);
  return flat + mean;
}
