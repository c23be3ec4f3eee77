/** The dice that a test throws once its modifiers are counted. Both the roll and its odds go by these. */

import type { Formula } from '../dice/notation';
import { diceTermsOf, isProduct, keptOf, type Term } from '../dice/terms';
import type { Modifier } from '../model/modifier';
import { OUTCOMES, succeeds, type Outcome } from '../model/outcome';
import { memoize } from '../util/memo';
import type { Opposition, Test } from './system/tests';

type Edge = NonNullable<Modifier['edge']>;

const NONE: readonly never[] = [];

/** Any advantage and any disadvantage cancel out, however many there are of each. */
export function edgeOf({ modifiers = NONE }: Pick<Test, 'modifiers'>): Edge | undefined {
  if (modifiers.length === 0) return undefined;
  const has = (edge: Edge): boolean => modifiers.some((modifier) => modifier.edge === edge);
  if (has('advantage') === has('disadvantage')) return undefined;
  return has('advantage') ? 'advantage' : 'disadvantage';
}

/** Whether an edge takes the higher dice. */
export const prefersHigh = (test: Test): boolean => (edgeOf(test) === 'advantage') !== !!test.isUnder;

/** An edge throws one die more, and drops the worst or the best. Dice that already keep some are left as they are. */
const withEdge = memoize((terms: readonly Term[], keepsHigh: boolean): Term[] =>
  terms.map((term, place) =>
    place > 0 || isProduct(term) || keptOf(term, term.count)
      ? term
      : {
          ...term,
          count: term.count + 1,
          keep: { end: keepsHigh ? 'highest' : 'lowest', count: term.count },
        },
  ),
);

/** Exploding dice are thrown twice under an edge, since dropping a die would also drop what the others have earned. */
export const isThrownTwice = (test: Test): boolean =>
  edgeOf(test) !== undefined &&
  (test.edge === 'twice' || diceTermsOf(test.roll.dice).some(({ explode }) => explode));

export function ownDiceOf(test: Test): Formula {
  const { dice } = test.roll;
  const edge = edgeOf(test);
  return edge && !isThrownTwice(test)
    ? { dice: withEdge(dice.dice, prefersHigh(test)), flat: dice.flat }
    : dice;
}

export const addedDiceOf = ({
  modifiers = NONE,
  isUnder,
}: Test): readonly { label: string; dice: string }[] =>
  modifiers.length === 0
    ? NONE
    : modifiers.flatMap(({ label, dice }) => (dice ? { label, dice: isUnder ? `-(${dice})` : dice } : NONE));

/** By how much a total is better than the number that a test is against. */
export const overOf = ({ against, isUnder }: Test, total: number): number =>
  isUnder ? against.value - total : total - against.value;

/** The number to meet where the opposition has this total. */
export const neededAgainst = ({ isUnder }: Test, { winsTies }: Opposition, total: number): number =>
  total + (winsTies ? (isUnder ? -1 : 1) : 0);

/** Whether the opposition's outcome stops a test's. */
export const isStoppedBy = (own: Outcome, other: Outcome, { winsTies }: Opposition): boolean =>
  succeeds(own) && succeeds(other) && OUTCOMES.indexOf(other) + Number(winsTies) > OUTCOMES.indexOf(own);

export const floorOf = ({ modifiers = NONE }: Test): number =>
  modifiers.reduce((most, { floor = most }) => Math.max(most, floor), -Infinity);

/** Whether a roll's total is the face of a single die, as that of 1d20 or 2d20kh1 is. */
export function keepsOneDie({ dice: [term, other] }: Formula): boolean {
  if (!term || other || isProduct(term) || term.sign < 0 || term.explode || term.success) return false;
  return (keptOf(term, term.count)?.count ?? term.count) === 1;
}
