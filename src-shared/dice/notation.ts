/** Dice formulas to and from text. The rest of this folder rolls them, reads typed faces and gives exact odds. */
import { z } from 'zod';
import { reasonAgainst } from '../util/refusal';
import { parseFormula } from './parser';
import { boundsOf, isProduct, type DiceTerm, type Formula, type Product } from './terms';

export { parseFormula, type Formula };

export const formulaSchema = z.string().refine((text) => reasonAgainst(() => parseFormula(text)) === null);

/** Such as "d6" or "dF". */
export const dieName = ({ sides, fudge }: { sides: number; fudge?: boolean }): string =>
  `d${fudge ? 'F' : sides}`;

function diceText(term: DiceTerm): string {
  const { count, reroll, explode, keep, drop, success } = term;
  return [
    `${count}${dieName(term)}`,
    reroll && `${reroll.once ? 'ro' : 'r'}${reroll.is === '=' ? '' : reroll.is}${reroll.to}`,
    explode && { chain: '!', once: '!o' }[explode],
    keep && `k${keep.end.charAt(0)}${keep.count}`,
    drop && `d${drop.end.charAt(0)}${drop.count}`,
    success && `${success.is}${success.to}`,
  ].join('');
}

function operandText(formula: Formula, side: 'left' | 'right'): string {
  const [term, second] = formula.dice;
  const standsAlone = term
    ? !second && formula.flat === 0 && term.sign > 0 && (side === 'left' || !isProduct(term))
    : formula.flat >= 0;
  return standsAlone ? formulaText(formula) : `(${formulaText(formula)})`;
}

const productText = ({ left, operator, right }: Product): string =>
  operator === 'max' || operator === 'min'
    ? `${operator}(${formulaText(left)},${formulaText(right)})`
    : operandText(left, 'left') + operator + operandText(right, 'right');

export function formulaText({ dice, flat }: Formula): string {
  const terms = dice.map(
    (term) => (term.sign < 0 ? '-' : '+') + (isProduct(term) ? productText(term) : diceText(term)),
  );
  const added = flat === 0 && dice.length > 0 ? '' : `${flat < 0 ? '' : '+'}${flat}`;
  return (terms.join('') + added).replace(/^\+/, '');
}

export const plainDice = (count: number, sides: number): Formula => ({
  dice: [{ sign: 1, count, sides }],
  flat: 0,
});

export const diceOnly = ({ dice }: Formula): Formula => ({ dice, flat: 0 });

/** What the dice show when each lands on its best face, without exploding. */
export const bestRoll = (formula: Formula): number => boundsOf(formula).most;
