/** A stunt is an ability check, with or without a skill, against one of the book's typical DCs. */

import { stuntAction } from '../../../features/stunts/stunt';
import { capitalised } from '../../../forms/specs';
import type { Action } from '../../../rules/system/actions';
import type { DifficultyScale } from '../../../rules/system/scenes';
import { checkTest } from '../rolls/d20';
import type { Sheet } from '../sheet/sheet';
import { SCORE_CHOICES, SKILLS, type Score, type Skill } from '../words/scores';
import { TERMS } from '../words/terms';

export const TYPICAL_DCS: DifficultyScale = {
  whom: 'Anyone',
  steps: ['Very easy', 'Easy', 'Medium', 'Hard', 'Very hard', 'Nearly impossible'].map((label, place) => ({
    label,
    value: 5 * (place + 1),
  })),
};

export const stunt: Action<Sheet> = stuntAction({
  terms: {
    ...TERMS,
    costs: TERMS.costs.filter(({ value }) => ['action', 'bonus', 'reaction', 'free'].includes(value)),
  },
  stats: [...capitalised(SKILLS), ...SCORE_CHOICES],
  difficulties: () => [TYPICAL_DCS],
  test(state, actor, stat, dc, bonuses) {
    const test = checkTest(state, actor, stat as Score | Skill, dc);
    return { ...test, roll: { ...test.roll, bonuses: [...test.roll.bonuses, ...bonuses] } };
  },
});
