/**
 * A pool is the dice that a player throws together and calls one sum for: terms that follow each other in a formula,
 * with no multiplying between them. The pools of 2d6*10+1d4+1d8 are 2d6 and 1d4+1d8.
 */
import { formulaText, parseFormula } from './notation';
import { oddsOf } from './odds';
import { boundsOf, diceTermsOf, negated, type Bounds, type DiceTerm, type Formula } from './terms';

export type Pool = readonly DiceTerm[];

export const MOST_EXPLOSIONS = 100;

/** A player calls the 2d6 of 10-2d6 as 7, and not as −7. */
const asCalled = (pool: Pool): Formula => ({
  dice: pool[0]?.sign === -1 ? pool.map(negated) : [...pool],
  flat: 0,
});

export const poolText = (pool: Pool): string => formulaText(asCalled(pool));

export const readPool = (text: string): Pool => diceTermsOf(parseFormula(text));

export const poolBounds = (pool: Pool): Bounds => boundsOf(asCalled(pool), MOST_EXPLOSIONS);

/** Rerolls and explosions leave gaps: 1d6! never comes to 6. */
export function canComeTo(pool: Pool, total: number): boolean {
  const { least, most } = poolBounds(pool);
  if (total < least || total > most) return false;
  const hasGaps = pool.some(({ explode, reroll }) => explode ?? reroll);
  return !hasGaps || (oddsOf(asCalled(pool))?.has(total) ?? true);
}

/** What is left of a pool after its first few dice, or nothing where that would part dice of which only some count. */
export function poolAfter(pool: Pool, thrown: number): Pool | undefined {
  const [term] = pool;
  if (!term || thrown === 0) return pool;
  if (thrown >= term.count) return poolAfter(pool.slice(1), thrown - term.count);
  return term.keep || term.drop ? undefined : pool.with(0, { ...term, count: term.count - thrown });
}

/** What is left of a pool once a sum was called for `called`, or nothing where the pool does not start with those dice. */
export function poolWithout(pool: Pool, called: string): Pool | undefined {
  const terms = readPool(called);
  const last = terms.length - 1;
  const count = terms[last]?.count ?? 0;
  const term = pool[last];
  if (!term || count > term.count || poolText([...pool.slice(0, last), { ...term, count }]) !== called)
    return undefined;
  return poolAfter(pool.slice(last), count);
}
