/** Turns a formula's tree into dice and a number, given a value for each of its names. */
import { sumBy } from 'es-toolkit';
import { clamp } from '../util/clamp';
import { refuse } from '../util/refusal';
import { withCommas } from '../util/text';
import { allOfTree, type Name, type Tree } from './syntax';
import {
  boundsOf,
  diceTermsOf,
  facesOf,
  mapDice,
  meets,
  negated,
  operate,
  type Comparison,
  type DiceTerm,
  type Formula,
  type Product,
} from './terms';

const LIMITS = {
  dice: 100,
  sides: 1000,
  total: 1_000_000_000,
  /** Of a die's faces. With more, rerolling could go on for too long. */
  shareRerolled: 3 / 4,
} as const;

const DIE_SIZES = [4, 6, 8, 10, 12];

export type Lookup = (name: Name) => Formula | number;

const constant = (flat: number): Formula => ({ dice: [], flat });

const meeting = (term: DiceTerm, test: Comparison): number =>
  facesOf(term).filter((face) => meets(face, test)).length;

function checkDice(term: DiceTerm): void {
  const { count, sides, fudge, keep, drop, reroll, explode, success } = term;
  const die = `d${fudge ? 'F' : sides}`;
  if (count < 1) refuse('Roll at least one die.');
  if (sides < 2 || sides > LIMITS.sides) refuse(`A die has 2 to ${LIMITS.sides} sides, not ${sides}.`);
  if (keep && (keep.count < 1 || keep.count > count))
    refuse(`You cannot keep ${keep.count} of ${count}${die}.`);
  if (drop && (drop.count < 1 || drop.count >= count))
    refuse(`You cannot drop ${drop.count} of ${count}${die}.`);
  if (fudge && explode) refuse('Fudge dice do not explode.');
  if (success && meeting(term, success) === 0)
    refuse(`No face of a ${die} is ${success.is}${success.to}. Successes are counted die by die.`);
  if (reroll && meeting(term, reroll) === 0) refuse(`A ${die} has no such face to reroll.`);
  if (reroll && !reroll.once && meeting(term, reroll) > sides * LIMITS.shareRerolled)
    refuse(`At most three quarters of a ${die}’s faces can be rerolled again and again. “ro” rerolls once.`);
}

/** Dice that go by a creature's stats must always be rollable: a pool of none gives 0, and one cannot keep more than it has. */
function fitted({ keep, drop, reroll, ...given }: DiceTerm): DiceTerm | undefined {
  const count = Math.min(given.count, LIMITS.dice);
  const term: DiceTerm = { ...given, count, sides: Math.min(given.sides, LIMITS.sides) };
  const isNothing = count < 1 || term.sides < 2 || (keep && keep.count < 1) || (drop && drop.count >= count);
  if (isNothing || (term.success && meeting(term, term.success) === 0)) return undefined;
  if (keep && keep.count < count) term.keep = keep;
  if (drop && drop.count > 0) term.drop = drop;
  if (reroll && meeting(term, reroll) > 0) term.reroll = reroll;
  return term;
}

function checkSize(formula: Formula): Formula {
  const { least, most } = boundsOf(formula);
  if (Math.max(-least, most) > LIMITS.total) refuse(`A roll comes to at most ${withCommas(LIMITS.total)}.`);
  return formula;
}

/** A size that is not on the ladder counts as the next one up. */
function stepped(term: DiceTerm, steps: number): DiceTerm {
  if (steps === 0 || term.fudge) return term;
  const above = DIE_SIZES.findIndex((sides) => sides >= term.sides);
  const place = (above < 0 ? DIE_SIZES.length : above) + steps;
  const sides = DIE_SIZES[clamp(place, 0, DIE_SIZES.length - 1)] ?? term.sides;
  return { ...term, sides: steps > 0 ? Math.max(sides, term.sides) : Math.min(sides, term.sides) };
}

const hasNames = (tree: Tree): boolean => allOfTree(tree).some(({ kind }) => kind === 'name');

class Working {
  constructor(private readonly lookUp: Lookup) {}

  formula(tree: Tree): Formula {
    switch (tree.kind) {
      case 'number':
        return constant(tree.value);
      case 'name': {
        const value = this.lookUp(tree.name);
        return typeof value === 'number' ? constant(value) : value;
      }
      case 'negative': {
        const { dice, flat } = this.formula(tree.of);
        return { dice: dice.map(negated), flat: 0 - flat };
      }
      case 'sum': {
        const terms = tree.terms.map((term) => this.formula(term));
        return { dice: terms.flatMap(({ dice }) => dice), flat: sumBy(terms, ({ flat }) => flat) };
      }
      case 'product':
        return this.#joined(tree, this.formula(tree.left), tree.operator, this.formula(tree.right));
      case 'comparison': {
        const to = this.#number(tree.right, 'A comparison');
        return constant(Number(meets(this.#number(tree.left, 'A comparison'), { is: tree.is, to })));
      }
      case 'dice':
        return this.#dice(tree);
      case 'call':
        return this.#call(tree);
    }
  }

  #number(tree: Tree, what: string): number {
    const { dice, flat } = this.formula(tree);
    return dice.length === 0 ? flat : refuse(`${what} needs a number, and cannot go by dice.`);
  }

  #joined(tree: Tree, left: Formula, operator: Product['operator'], right: Formula): Formula {
    if (operator === '/' && right.dice.length > 0)
      refuse('A roll can be divided by a number, but not by dice.');
    if (operator === '/' && right.flat === 0) refuse('A roll cannot be divided by 0.');
    if (left.dice.length + right.dice.length > 0)
      return checkSize({ dice: [{ sign: 1, left, operator, right }], flat: 0 });
    const flat = operate(left.flat, operator, right.flat);
    // A figure that goes by stats must always have a value, so it stops at the limit.
    return checkSize(constant(hasNames(tree) ? clamp(flat, -LIMITS.total, LIMITS.total) : flat));
  }

  #dice(tree: Extract<Tree, { kind: 'dice' }>): Formula {
    const { reroll, explode, keep, drop, success } = tree.options;
    const count = this.#number(tree.count, 'How many dice are thrown');
    const term: DiceTerm =
      tree.sides === 'fudge'
        ? { sign: 1, count, sides: 3, fudge: true }
        : { sign: 1, count, sides: this.#number(tree.sides, 'A die’s size') };
    if (reroll) term.reroll = { ...reroll, to: this.#number(reroll.to, 'What is rerolled') };
    if (explode) term.explode = explode;
    if (keep) term.keep = { ...keep, count: this.#number(keep.count, 'How many dice are kept') };
    if (drop) term.drop = { ...drop, count: this.#number(drop.count, 'How many dice are dropped') };
    if (success) term.success = { ...success, to: this.#number(success.to, 'What counts as a success') };
    const thrown = hasNames(tree) ? fitted(term) : term;
    if (thrown) checkDice(thrown);
    return { dice: thrown ? [thrown] : [], flat: 0 };
  }

  #call(tree: Extract<Tree, { kind: 'call' }>): Formula {
    const { name, given } = tree;
    const [first, second, third] = given as [Tree, Tree, Tree];
    switch (name) {
      case 'if':
        return this.formula(this.#number(first, '“if”') === 0 ? third : second);
      case 'step': {
        const steps = this.#number(second, 'How far a die steps');
        return mapDice(this.formula(first), (term) => stepped(term, steps));
      }
      case 'explode':
        return mapDice(this.formula(first), (term) => (term.fudge ? term : { ...term, explode: 'chain' }));
      case 'sides':
        return constant(diceTermsOf(this.formula(first))[0]?.sides ?? 0);
      case 'max':
      case 'min':
        return given
          .map((each) => this.formula(each))
          .reduce((left, right) => this.#joined(tree, left, name, right));
    }
  }
}

/** Refuses a formula that holds too many dice. */
export function checkCount(formula: Formula): Formula {
  if (sumBy(diceTermsOf(formula), ({ count }) => count) > LIMITS.dice)
    refuse(`One roll holds at most ${LIMITS.dice} dice.`);
  return formula;
}

export const workOut = (tree: Tree, lookUp: Lookup): Formula => checkCount(new Working(lookUp).formula(tree));

/** Plain dice have no names to look up. */
export const workOutPlain = (tree: Tree): Formula => checkSize(workOut(tree, () => 0));
