/** Non-combat: the general non-combat abilities, awards of points, difficulty, and diplomatic and obstacle encounters. */

import type { Action } from '../../../rules/system/actions';
import type { DifficultyScale, SceneRules, Suggestion } from '../../../rules/system/scenes';
import { refresh } from '../ability/uses';
import type { Sheet } from '../sheet';
import { award } from './award';
import { FORAGING } from './foraging';
import { checkAction } from './skill-check';
import { TALKING } from './talking';
import { TASKS } from './tasks';

export const NON_COMBAT_ACTIONS: readonly Action<Sheet>[] = [
  ...[...TALKING, ...TASKS, ...FORAGING].map(checkAction),
  award,
];

const scale = (whom: string, easy: number, medium: number, hard: number): DifficultyScale => ({
  whom,
  steps: [
    { label: 'Easy', value: easy },
    { label: 'Medium', value: medium },
    { label: 'Hard', value: hard },
  ],
});

export const DIFFICULTIES: readonly DifficultyScale[] = [
  scale('A specialist', 5, 8, 11),
  scale('With 0 in the stat', 0, 3, 6),
];

const actions = (...keys: string[]): Suggestion[] => keys.map((action) => ({ action }));

export const SCENES: SceneRules<Sheet> = {
  suggested: {
    diplomatic: actions('charm', 'lie', 'bluff', 'intimidate', 'babble', 'customs'),
    obstacle: actions('acrobatics', 'climb', 'picklock', 'navigate', 'supplies', 'insight'),
    puzzle: actions('insight', 'recall', 'customs', 'picklock', 'profession'),
  },
  provoking: ['intimidate'],
  onEnd: refresh,
};
