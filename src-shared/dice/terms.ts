/** The shape of a dice formula, and what can be said of one without rolling it. */

export interface Comparison {
  is: '=' | '<' | '<=' | '>' | '>=';
  to: number;
}

interface Selection {
  end: 'highest' | 'lowest';
  count: number;
}

/** Dice of one kind. Their options apply in the order in which they are listed here. */
export interface DiceTerm {
  sign: 1 | -1;
  count: number;
  sides: number;
  /** Fudge dice have three sides, which show −1, 0 and +1. */
  fudge?: true;
  reroll?: Comparison & { once: boolean };
  /** A top face earns another die. In a chain, so does the top face of that die. */
  explode?: 'chain' | 'once';
  keep?: Selection;
  drop?: Selection;
  /** Each die counts as 1 if it meets this, and otherwise as 0. */
  success?: Comparison;
}

/** A product, a quotient, or the higher or lower of two sums, with dice in it. A divisor is always a plain number. */
export interface Product {
  sign: 1 | -1;
  left: Formula;
  operator: '*' | '/' | 'max' | 'min';
  right: Formula;
}

export type Term = DiceTerm | Product;

/** A sum. Whatever has no dice in it is worked out as it is read, and is part of `flat`. */
export interface Formula {
  dice: Term[];
  flat: number;
}

export const isProduct = (term: Term): term is Product => 'operator' in term;

/** Whether a term is ordinary dice, whose faces are only added up. */
export const isPlain = (term: Term): term is DiceTerm =>
  !isProduct(term) && !(term.fudge ?? term.reroll ?? term.explode ?? term.keep ?? term.drop ?? term.success);

export const diceTermsOf = ({ dice }: Formula): DiceTerm[] =>
  dice.flatMap((term) => (isProduct(term) ? [...diceTermsOf(term.left), ...diceTermsOf(term.right)] : term));

export const negated = <Signed extends Term>(term: Signed): Signed => ({ ...term, sign: -term.sign });

/** The same formula with every die changed, however deep in brackets it is. */
export const mapDice = (formula: Formula, change: (term: DiceTerm) => DiceTerm): Formula => ({
  ...formula,
  dice: formula.dice.map((term) =>
    isProduct(term)
      ? { ...term, left: mapDice(term.left, change), right: mapDice(term.right, change) }
      : change(term),
  ),
});

/** The terms that roll these ones several times over. */
export function repeated(terms: readonly Term[], times: number): Term[] {
  const all: Term[] = [];
  for (const term of terms) {
    if (isProduct(term) || term.keep || term.drop) all.push(...Array<Term>(times).fill(term));
    else all.push(times === 1 ? term : { ...term, count: term.count * times });
  }
  return all;
}

/** Division rounds down. Adding 0 turns JavaScript's −0 into 0. */
export function operate(left: number, operator: Product['operator'], right: number): number {
  if (operator === 'max' || operator === 'min') return Math[operator](left, right);
  return (operator === '*' ? left * right : Math.floor(left / right)) + 0;
}

export function meets(face: number, { is, to }: Comparison): boolean {
  if (face === to) return is.endsWith('=');
  return is.startsWith(face < to ? '<' : '>');
}

/** What is printed on a die's side. Sides are numbered from 1. */
export const faceOn = ({ fudge }: { fudge?: boolean }, side: number): number => (fudge ? side - 2 : side);

export const facesOf = (term: DiceTerm): number[] =>
  Array.from({ length: term.sides }, (_, at) => faceOn(term, at + 1));

/** What a die that counts adds to the total. */
export const worthOf = ({ success }: DiceTerm, face: number): number =>
  success ? Number(meets(face, success)) : face;

/** Which of `thrown` dice count, whether the term names those to keep or those to drop. */
export function keptOf({ keep, drop }: DiceTerm, thrown: number): Selection | undefined {
  return drop ? { end: drop.end === 'lowest' ? 'highest' : 'lowest', count: thrown - drop.count } : keep;
}

export interface Bounds {
  least: number;
  most: number;
}

function diceBounds(term: DiceTerm, explosions: number): Bounds {
  const { count, sides, reroll, explode, success } = term;
  const thrown = count * (1 + (explode === 'chain' ? explosions : explode ? Math.min(1, explosions) : 0));
  let least = faceOn(term, 1);
  let most = faceOn(term, sides);
  if (success || reroll?.once === false) {
    const standing = facesOf(term).filter((face) => !reroll || reroll.once || !meets(face, reroll));
    const worths = standing.map((face) => worthOf(term, face));
    least = Math.min(...worths);
    most = Math.max(...worths);
  }
  return {
    least: least * (keptOf(term, count)?.count ?? count),
    most: most * (keptOf(term, thrown)?.count ?? thrown),
  };
}

function productBounds({ left, operator, right }: Product, explosions: number): Bounds {
  const a = boundsOf(left, explosions);
  const b = boundsOf(right, explosions);
  const corners = [a.least, a.most].flatMap((x) => [b.least, b.most].map((y) => operate(x, operator, y)));
  return { least: Math.min(...corners), most: Math.max(...corners) };
}

/** The lowest and the highest total, if no die explodes more than `explosions` times. */
export function boundsOf({ dice, flat }: Formula, explosions: number = 0): Bounds {
  const bounds = { least: flat, most: flat };
  for (const term of dice) {
    const { least, most } = isProduct(term) ? productBounds(term, explosions) : diceBounds(term, explosions);
    bounds.least += term.sign > 0 ? least : -most;
    bounds.most += term.sign > 0 ? most : -least;
  }
  return bounds;
}
