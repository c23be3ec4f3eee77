/** What a throw shows beside its total: doubles, top faces and ones, with the exact odds of each mix. */
import type { Rolled } from './evaluate';
import { facesOf, faceOn, isProduct, keptOf, worthOf, type DiceTerm, type Term } from './terms';

export interface Pattern {
  /** Two of the dice that count show one face, or a d100 shows two like digits. */
  hasDoubles: boolean;
  /** How many of all the dice show their top face, and how many a 1. */
  tops: number;
  ones: number;
}

export const NO_PATTERN: Pattern = { hasDoubles: false, tops: 0, ones: 0 };

type Face = Pick<Rolled['dice'][number], 'sides' | 'face' | 'dropped' | 'fudge'>;

export function patternOf(dice: readonly Face[]): Pattern {
  const kept = dice.filter(({ dropped }) => !dropped);
  const isPercentDouble = ({ sides, face }: Face): boolean =>
    sides === 100 && (face % 11 === 0 || face === 100);
  return {
    hasDoubles: new Set(kept.map(({ face }) => face)).size < kept.length || kept.some(isPercentDouble),
    tops: dice.filter((die) => die.face === faceOn(die, die.sides)).length,
    ones: dice.filter((die) => die.face === faceOn(die, 1)).length,
  };
}

/** Enough for twenty d6 or ten d10. */
const MOST_THROWS = 100_000;

interface Throw {
  dice: Face[];
  total: number;
  chance: number;
}

/** How many ways there are for a term's dice to fall, if their order does not matter. */
function countOfThrows({ count, sides }: DiceTerm): number {
  let ways = 1;
  for (let nth = 1; nth <= count; nth++) ways = (ways * (sides - 1 + nth)) / nth;
  return ways;
}

function throwsOf(term: DiceTerm): Throw[] {
  const { count, sides, fudge, success } = term;
  const keep = keptOf(term, count);
  const faces = keep?.end === 'lowest' ? facesOf(term) : facesOf(term).toReversed();
  const throws: Throw[] = [];
  // The faces are dealt best first, so the first dice are the kept ones.
  const deal = (dice: Face[], from: number, alike: number, total: number, chance: number): void => {
    if (dice.length === count) return void throws.push({ dice, total: term.sign * total, chance });
    for (let at = from; at < faces.length; at++) {
      const face = faces[at] ?? 0;
      const worth = dice.length < (keep?.count ?? count) ? worthOf(term, face) : undefined;
      const die = { sides, face, fudge, dropped: worth === undefined || (!!success && worth === 0) };
      const run = at === from ? alike + 1 : 1;
      deal([...dice, die], at, run, total + (worth ?? 0), (chance * (dice.length + 1)) / run / sides);
    }
  };
  deal([], 0, 0, 0, 1);
  return throws;
}

/** Each total and pattern that some dice can give, or null where they explode, are rerolled, or can fall in too many ways. */
export function patternOdds(
  terms: readonly Term[],
): { total: number; pattern: Pattern; chance: number }[] | null {
  const plain = terms.flatMap((term) => (isProduct(term) || term.explode || term.reroll ? [] : term));
  const ways = plain.reduce((all, term) => all * countOfThrows(term), 1);
  if (plain.length < terms.length || ways > MOST_THROWS) return null;
  const together = plain.map(throwsOf).reduce(
    (all, more) =>
      all.flatMap((a) =>
        more.map((b) => ({
          dice: [...a.dice, ...b.dice],
          total: a.total + b.total,
          chance: a.chance * b.chance,
        })),
      ),
    [{ dice: [], total: 0, chance: 1 }],
  );
  const alike = new Map<string, { total: number; pattern: Pattern; chance: number }>();
  for (const { dice, total, chance } of together) {
    const pattern = patternOf(dice);
    const key = `${total} ${pattern.hasDoubles} ${pattern.tops} ${pattern.ones}`;
    alike.set(key, { total, pattern, chance: chance + (alike.get(key)?.chance ?? 0) });
  }
  return [...alike.values()];
}
