import { sum } from '../text';
import type { DiceTerm, Formula } from './notation';

/** The chance of each total. */
type Odds = Map<number, number>;

/** Odds are worked out as the DM types, so a formula with more faces than this in all gets none. */
const MOST_FACES = 400;
const MOST_FACES_WHEN_KEEPING = 120;
/** A chain of explosions is followed until it is less likely than this. */
const NEGLIGIBLE = 1e-12;

const certainly = (total: number): Odds => new Map([[total, 1]]);

function addTo(odds: Odds, total: number, chance: number): void {
  if (chance > NEGLIGIBLE ** 2) odds.set(total, (odds.get(total) ?? 0) + chance);
}

function combine(a: Odds, b: Odds, sign: number = 1): Odds {
  const odds: Odds = new Map();
  for (const [totalA, chanceA] of a) {
    for (const [totalB, chanceB] of b) addTo(odds, totalA + sign * totalB, chanceA * chanceB);
  }
  return odds;
}

function oneDie({ sides, explode }: DiceTerm): Odds {
  const lastWave = explode
    ? { once: 1, chain: Math.ceil(-Math.log(NEGLIGIBLE) / Math.log(sides)) }[explode]
    : 0;
  const odds: Odds = new Map();
  for (let wave = 0; wave <= lastWave; wave++) {
    const endingFaces = wave === lastWave ? sides : sides - 1;
    for (let face = 1; face <= endingFaces; face++) addTo(odds, wave * sides + face, sides ** -(wave + 1));
  }
  return odds;
}

/** Deals the dice out to the faces, best face first, so that the first dice dealt are the kept ones. */
function keptDice({ count, sides }: DiceTerm, keep: NonNullable<DiceTerm['keep']>): Odds {
  let byDealt = new Map([[0, certainly(0)]]);
  for (let rank = 0; rank < sides; rank++) {
    const face = keep.end === 'highest' ? sides - rank : rank + 1;
    const next = new Map<number, Odds>();
    for (const [dealt, odds] of byDealt) {
      let weight = 1;
      for (let showing = 0; dealt + showing <= count; showing++) {
        const gained = face * Math.min(showing, Math.max(0, keep.count - dealt));
        const into = next.get(dealt + showing) ?? new Map<number, number>();
        for (const [total, chance] of odds) addTo(into, total + gained, chance * weight);
        next.set(dealt + showing, into);
        weight *= (count - dealt - showing) / (showing + 1) / sides;
      }
    }
    byDealt = next;
  }
  return byDealt.get(count) ?? new Map<number, number>();
}

function termOdds(term: DiceTerm): Odds {
  if (term.keep) return keptDice(term, term.keep);
  const die = oneDie(term);
  return Array.from({ length: term.count }).reduce<Odds>((odds) => combine(odds, die), certainly(0));
}

/** The exact chance of each total, or null for a formula too large or that both keeps and explodes. */
export function oddsOf(formula: Formula): Odds | null {
  const faces = sum(formula.dice.map(({ count, sides }) => count * sides));
  const unwieldy = formula.dice.some(
    ({ keep, explode, count, sides }) => keep && (explode || count * sides > MOST_FACES_WHEN_KEEPING),
  );
  if (faces > MOST_FACES || unwieldy) return null;
  return formula.dice.reduce((all, term) => combine(all, termOdds(term), term.sign), certainly(formula.flat));
}

export function chanceOfAtLeast(formula: Formula, target: number): number | null {
  const odds = oddsOf(formula);
  return odds && sum([...odds].map(([total, chance]) => (total >= target ? chance : 0)));
}
