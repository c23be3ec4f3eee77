/** What is easy, medium and hard in a defined game. */

import { mapValues, upperFirst } from 'es-toolkit';
import { D20_DIFFICULTIES, type Grade } from '../../../rules/system/hazards';
import type { DifficultyScale } from '../../../rules/system/scenes';
import { chanceOf } from '../../../rules/test-odds';
import { onceFor } from '../../../util/memo';
import type { DefinedGame } from '../base/game';
import { checkTestOf, NOBODY } from './tests';

const HIGHEST_DIFFICULTY = 999;
const ROUNDING = 1e-9;

/** The highest difficulty that a new sheet's check meets at least as often as a d20 meets `onD20`. */
function asHardAs(game: DefinedGame, onD20: number): number {
  const chanceAt = (difficulty: number): number | null =>
    chanceOf(checkTestOf(game, { subject: NOBODY, bonuses: [], difficulty }));
  const { goal, against } = game.definition.check;
  if (goal !== 'over' || against !== 'difficulty' || chanceAt(onD20) === null) return onD20;
  const wanted = (21 - onD20) / 20 - ROUNDING;
  let low = -HIGHEST_DIFFICULTY;
  let high = HIGHEST_DIFFICULTY;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((chanceAt(middle) ?? 0) >= wanted) low = middle;
    else high = middle - 1;
  }
  return low + 0;
}

export const difficultiesOf = onceFor((game: DefinedGame): Record<Grade, number> =>
  mapValues(game.definition.difficulties, (given, grade) =>
    given === '' ? asHardAs(game, D20_DIFFICULTIES[grade]) : given,
  ),
);

export const difficultyScalesOf = (game: DefinedGame): DifficultyScale[] => [
  {
    whom: 'Anyone',
    steps: Object.entries(difficultiesOf(game)).map(([grade, value]) => ({
      label: upperFirst(grade),
      value,
    })),
  },
];

/** Forms offer the difficulties as buttons only where the DM has given all three. */
export const givenDifficultiesOf = (game: DefinedGame): DifficultyScale[] | undefined =>
  Object.values(game.definition.difficulties).includes('') ? undefined : difficultyScalesOf(game);
