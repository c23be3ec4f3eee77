import { z } from 'zod';
import { refuse } from '../refusal';
import { sum } from '../text';
import type { DiceTerm, Formula } from './notation';
import type { Die } from './rolls';

export const shownDieSchema = z.object({
  sides: z.int(),
  face: z.int(),
  typed: z.boolean(),
  dropped: z.boolean().optional(),
});
export type ShownDie = z.infer<typeof shownDieSchema>;

export interface Rolled {
  total: number;
  dice: ShownDie[];
}

/** Gives the next `count` dice with that many sides. */
export type Draw = (count: number, sides: number) => Die[];

const MOST_EXPLOSIONS = 100;

function drawTerm({ count, sides, explode }: DiceTerm, draw: Draw): Die[] {
  let latest = draw(count, sides);
  const all = [...latest];
  for (let wave = 0; explode === 'chain' || (explode === 'once' && wave === 0); wave++) {
    const earned = latest.filter((die) => die.face === sides).length;
    if (earned === 0) break;
    if (wave === MOST_EXPLOSIONS) refuse(`A die explodes at most ${MOST_EXPLOSIONS} times in a row.`);
    latest = draw(earned, sides);
    all.push(...latest);
  }
  return all;
}

function rollTerm(term: DiceTerm, draw: Draw): Rolled {
  const dice = drawTerm(term, draw).map(({ sides, face, typed }): ShownDie => ({ sides, face, typed }));
  if (term.keep) {
    const direction = term.keep.end === 'highest' ? -1 : 1;
    for (const die of dice.toSorted((a, b) => direction * (a.face - b.face)).slice(term.keep.count)) {
      die.dropped = true;
    }
  }
  return { total: term.sign * sum(dice.map((die) => (die.dropped ? 0 : die.face))), dice };
}

export function evaluate(formula: Formula, draw: Draw): Rolled {
  const terms = formula.dice.map((term) => rollTerm(term, draw));
  return {
    total: formula.flat + sum(terms.map((term) => term.total)),
    dice: terms.flatMap((term) => term.dice),
  };
}
