/** A stunt is the campaign's own check, with whatever bonus the DM gives. */

import { D20_SCALE, rolledOver, stuntAction } from '../../features/stunts/stunt';
import type { Values } from '../../forms/values';
import { planned } from '../../rules/breakdown';
import { checkOf } from '../../rules/checks';
import type { Action } from '../../rules/system/actions';
import type { PlannedRoll } from '../../rules/system/rolls';
import { chanceOf } from '../../rules/test-odds';
import { ACTIVITIES } from './activities';
import { CHECK_DICE, formulaFor } from './house';
import type { Sheet } from './sheet';

const HIGHEST_DIFFICULTY = 999;
const ROUNDING = 1e-9;

const checkRoll = (house: Values): PlannedRoll => planned(formulaFor('', house, CHECK_DICE));

/** The highest difficulty that these dice meet at least as often as a d20 meets `onD20`. */
function asHardAs(roll: PlannedRoll, onD20: number): number {
  if (chanceOf(checkOf(roll, onD20)) === null) return onD20;
  const wanted = (21 - onD20) / 20 - ROUNDING;
  let low = -HIGHEST_DIFFICULTY;
  let high = HIGHEST_DIFFICULTY;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((chanceOf(checkOf(roll, middle)) ?? 0) >= wanted) low = middle;
    else high = middle - 1;
  }
  return low + 0;
}

export const stunt: Action<Sheet> = stuntAction({
  terms: ACTIVITIES.terms,
  stats: [],
  difficulties: (house) => [
    {
      ...D20_SCALE,
      steps: D20_SCALE.steps.map(({ label, value }) => ({ label, value: asHardAs(checkRoll(house), value) })),
    },
  ],
  test: rolledOver(({ house }) => checkRoll(house)),
});
