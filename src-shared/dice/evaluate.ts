import { z } from 'zod';
import { refuse } from '../util/refusal';
import type { Die } from './die';
import { MOST_EXPLOSIONS, poolAfter, poolWithout, type Pool } from './pool';
import { faceOn, isProduct, keptOf, meets, operate, worthOf, type DiceTerm, type Formula } from './terms';

/** A die as the log shows it. Where `called` names some dice, `face` is their sum, and their faces are not known. */
export const shownDieSchema = z.object({
  sides: z.int(),
  face: z.int(),
  typed: z.boolean(),
  /** The die adds nothing: it was rerolled, is not among those kept, or is no success. */
  dropped: z.boolean().optional(),
  fudge: z.boolean().optional(),
  called: z.string().optional(),
  upTo: z.int().optional(),
});
export type ShownDie = z.infer<typeof shownDieSchema>;

export interface Rolled {
  total: number;
  /** In the order in which they were drawn. */
  dice: ShownDie[];
}

/**
 * Gives the next `count` dice with that many sides, which are for `term`. It may stop early with a called sum for some of
 * `pool`, which is these dice and those thrown with them, and is empty where only faces will do.
 */
export type Draw = (count: number, sides: number, term: DiceTerm, pool: Pool) => Die[];

const MOST_REROLLS = 100;

function asShown({ sides, face, typed, called, upTo }: Die, fudge?: boolean): ShownDie {
  if (called) return { sides, face, typed, called, ...(upTo !== undefined && { upTo }) };
  return fudge ? { sides, face: faceOn({ fudge }, face), typed, fudge } : { sides, face, typed };
}

export const shownDie = (die: Die): ShownDie => asShown(die, die.fudge);

class Evaluation {
  readonly dice: ShownDie[] = [];

  constructor(private readonly draw: Draw) {}

  sum({ dice, flat }: Formula): number {
    let total = flat;
    let pool: DiceTerm[] = [];
    for (const term of dice) {
      if (isProduct(term)) {
        total += this.#pool(pool);
        total += term.sign * operate(this.sum(term.left), term.operator, this.sum(term.right));
        pool = [];
      } else pool.push(term);
    }
    return total + this.#pool(pool);
  }

  #take(term: DiceTerm, count: number, pool: Pool = []): ShownDie[] {
    const dice: ShownDie[] = [];
    for (const die of this.draw(count, term.sides, term, pool)) {
      const shown = asShown(die, term.fudge);
      dice.push(shown);
      this.dice.push(shown);
    }
    return dice;
  }

  /** `wave` counts the explosions that led to the pool's first dice. */
  #pool(pool: Pool, wave: number = 0): number {
    const [term] = pool;
    if (!term) return 0;
    const dice = this.#take(term, term.count, pool);
    const called = dice.at(-1)?.called;
    const calledSum = called ? (dice.pop()?.face ?? 0) : 0;
    const uncalled = poolAfter(pool, dice.length) ?? [];
    const rest = called ? (poolWithout(uncalled, called) ?? []) : uncalled;

    const standing = this.#rerolled(term, dice);
    const earned = this.#explosionsOf(term, standing, wave);
    if (term.keep || term.drop) {
      const all = [...standing, ...this.#exploded(earned, wave + 1)];
      return term.sign * (calledSum + worth(term, kept(term, all))) + this.#pool(rest);
    }
    const total = term.sign * (calledSum + worth(term, standing));
    return total + (earned ? this.#pool([earned, ...rest], wave + 1) : this.#pool(rest));
  }

  #rerolled(term: DiceTerm, dice: ShownDie[]): ShownDie[] {
    const { reroll } = term;
    if (!reroll) return dice;
    let standing = dice;
    for (let wave = 0; wave < (reroll.once ? 1 : MOST_REROLLS); wave++) {
      const rejected = standing.filter(({ face }) => meets(face, reroll));
      if (rejected.length === 0) break;
      for (const die of rejected) die.dropped = true;
      standing = [...standing.filter(({ dropped }) => !dropped), ...this.#take(term, rejected.length)];
    }
    return standing;
  }

  /** The dice that these ones earn by exploding. */
  #explosionsOf(term: DiceTerm, dice: readonly ShownDie[], wave: number): DiceTerm | undefined {
    const count = term.explode ? dice.filter(({ face }) => face === term.sides).length : 0;
    if (count === 0) return undefined;
    if (wave === MOST_EXPLOSIONS) refuse(`A die explodes at most ${MOST_EXPLOSIONS} times in a row.`);
    return { ...term, count, explode: term.explode === 'chain' ? 'chain' : undefined };
  }

  /** Every face that follows from an explosion, for dice of which only some count. */
  #exploded(earned: DiceTerm | undefined, wave: number): ShownDie[] {
    if (!earned) return [];
    const dice = this.#rerolled(earned, this.#take(earned, earned.count));
    return [...dice, ...this.#exploded(this.#explosionsOf(earned, dice, wave), wave + 1)];
  }
}

/** Gives the dice that count, and marks the others. */
function kept(term: DiceTerm, dice: ShownDie[]): ShownDie[] {
  const keep = keptOf(term, dice.length);
  const direction = keep?.end === 'highest' ? -1 : 1;
  const ranked = dice.toSorted((a, b) => direction * (a.face - b.face));
  for (const die of ranked.splice(keep?.count ?? dice.length)) die.dropped = true;
  return ranked;
}

/** Adds dice up, and marks those that are no success. */
function worth(term: DiceTerm, dice: readonly ShownDie[]): number {
  let total = 0;
  for (const die of dice) {
    total += worthOf(term, die.face);
    if (term.success && !meets(die.face, term.success)) die.dropped = true;
  }
  return total;
}

export function evaluate(formula: Formula, draw: Draw): Rolled {
  const evaluation = new Evaluation(draw);
  return { total: evaluation.sum(formula), dice: evaluation.dice };
}
