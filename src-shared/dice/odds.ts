import { sumBy } from 'es-toolkit';
import {
  diceTermsOf,
  faceOn,
  facesOf,
  isProduct,
  keptOf,
  meets,
  operate,
  worthOf,
  type DiceTerm,
  type Formula,
  type Term,
} from './terms';

/** The chance of each total. */
export type Odds = Map<number, number>;

/** Odds are worked out as the DM types, so a formula with more faces than this in all gets none. */
const MOST_FACES = 400;
const MOST_FACES_WHEN_KEEPING = 120;
/** Multiplying can spread few dice over very many totals. */
const MOST_TOTALS = 20_000;
/** A chain of explosions is followed until it is less likely than this. */
const NEGLIGIBLE = 1e-12;

const certainly = (total: number): Odds => new Map([[total, 1]]);

function addTo(odds: Odds, total: number, chance: number): void {
  if (chance > NEGLIGIBLE ** 2) odds.set(total, (odds.get(total) ?? 0) + chance);
}

export function combine(a: Odds | null, b: Odds | null, join: (a: number, b: number) => number): Odds | null {
  if (!a || !b) return null;
  const odds: Odds = new Map();
  for (const [totalA, chanceA] of a) {
    for (const [totalB, chanceB] of b) addTo(odds, join(totalA, totalB), chanceA * chanceB);
    if (odds.size > MOST_TOTALS) return null;
  }
  return odds;
}

/** The chance of each face that a die is left showing once it has been rerolled, lowest face first. */
function faceOdds(term: DiceTerm): Odds {
  const { sides, reroll } = term;
  const faces = facesOf(term);
  const stands = (face: number): boolean => !reroll || !meets(face, reroll);
  const standing = faces.filter(stands).length;
  const chanceOf = (face: number): number =>
    reroll?.once ? (Number(stands(face)) + 1 - standing / sides) / sides : Number(stands(face)) / standing;
  return new Map(faces.map((face) => [face, chanceOf(face)]));
}

/** What one die adds to the total, with all the dice that it earns. */
export function oneDie(term: DiceTerm): Odds {
  const faces = faceOdds(term);
  const top = faceOn(term, term.sides);
  const topChance = faces.get(top) ?? 0;
  const lastWave = term.explode
    ? { once: 1, chain: Math.ceil(Math.log(NEGLIGIBLE) / Math.log(topChance)) }[term.explode]
    : 0;
  const odds: Odds = new Map();
  for (let wave = 0; wave <= lastWave; wave++) {
    for (const [face, chance] of faces) {
      if (face !== top || wave === lastWave)
        addTo(odds, wave * worthOf(term, top) + worthOf(term, face), topChance ** wave * chance);
    }
  }
  return odds;
}

/** Deals the dice out to the faces, best face first, so that the first dice dealt are the kept ones. */
function keptDice(term: DiceTerm, keep: NonNullable<DiceTerm['keep']>): Odds {
  const { count } = term;
  const faces = [...faceOdds(term)];
  let byDealt = new Map([[0, certainly(0)]]);
  for (const [face, faceChance] of keep.end === 'highest' ? faces.toReversed() : faces) {
    const next = new Map<number, Odds>();
    for (const [dealt, odds] of byDealt) {
      let weight = 1;
      for (let showing = 0; dealt + showing <= count; showing++) {
        const gained = worthOf(term, face) * Math.min(showing, Math.max(0, keep.count - dealt));
        const into = next.get(dealt + showing) ?? new Map<number, number>();
        for (const [total, chance] of odds) addTo(into, total + gained, chance * weight);
        next.set(dealt + showing, into);
        weight *= ((count - dealt - showing) / (showing + 1)) * faceChance;
      }
    }
    byDealt = next;
  }
  return byDealt.get(count) ?? new Map<number, number>();
}

function termOdds(term: Term): Odds | null {
  if (isProduct(term))
    return combine(sumOdds(term.left), sumOdds(term.right), (a, b) => operate(a, term.operator, b));
  const keep = keptOf(term, term.count);
  if (keep)
    return term.explode || term.count * term.sides > MOST_FACES_WHEN_KEEPING ? null : keptDice(term, keep);
  const die = oneDie(term);
  let odds: Odds | null = certainly(0);
  for (let nth = 0; nth < term.count; nth++) odds = combine(odds, die, (a, b) => a + b);
  return odds;
}

const sumOdds = ({ dice, flat }: Formula): Odds | null =>
  dice.reduce<Odds | null>(
    (all, term) => combine(all, termOdds(term), (a, b) => a + term.sign * b),
    certainly(flat),
  );

/** The exact chance of each total, or null for a formula too large or that both keeps and explodes. */
export function oddsOf(formula: Formula): Odds | null {
  const faces = sumBy(diceTermsOf(formula), ({ count, sides }) => count * sides);
  return faces > MOST_FACES ? null : sumOdds(formula);
}

export function chanceOfAtLeast(formula: Formula, target: number): number | null {
  const odds = oddsOf(formula);
  return odds && sumBy([...odds], ([total, chance]) => (total >= target ? chance : 0));
}
