import type { Action } from '../../../rules/system/actions';
import type { DifficultyScale, SceneRules, Suggestion } from '../../../rules/system/scenes';
import type { RuleSystem } from '../../../rules/system/system';
import { refresh } from '../ability/uses';
import type { Sheet } from '../sheet';
import { award } from './award';
import { FORAGING } from './foraging';
import { trialAction } from './skill-check';
import { TALKING } from './talking';
import { DOING } from './tasks';

export const LEISURE_ACTIONS: readonly Action<Sheet>[] = [
  ...[...TALKING, ...DOING, ...FORAGING].map(trialAction),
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
  onEnd(ctx) {
    for (const creature of ctx.state.creatures) refresh(ctx, creature, 'fight');
  },
};

export const LEISURE_REFERENCE: RuleSystem['presentation']['reference'] = [
  {
    title: 'Outside combat',
    text: 'Interpersonality, Trickery, Survival, Education and a profession each roll 3d6 − 8 + the stat. The roll must meet a difficulty or each listener’s stat, and listeners do not roll. Award points for tasks well done: every three earn a non-combat ability.',
  },
  {
    title: 'Difficulty',
    text: 'For a specialist, 5 is easy, 8 medium and 11 hard. For someone with 0 in the stat, 0 is easy, 3 medium and 6 hard. With a stat of 5 or of 0, those succeed on 83.8%, 50% and 16.2% of rolls. Gear never counts against a difficulty.',
  },
  {
    title: 'Scenes',
    text: 'A diplomatic encounter favours Interpersonality and Trickery, and an obstacle Acrobatics and Survival. Have no one solution in mind, and do not make a very hard scene the only way on. A failed Intimidate often starts a fight.',
  },
];
