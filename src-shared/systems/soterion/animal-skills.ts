import { capitalised, choice } from '../../forms/specs';
import { baseOf, difficultyField } from './difficulty';
import { resultAt } from './margins';
import { skillAction, skillOptions } from './skill-action';
import { EMPATHY, HANDLING, MARGIN_FOR_A_REACTION, REACTIONS, TRAINING } from './skill-tables';
import { skillOf } from './skills';

export const animalEmpathy = skillAction({
  skill: skillOf('empathy'),
  help: 'Reads an animal’s mood. Each 5 points of margin make it one step friendlier.',
  options: skillOptions({
    animal: choice('Animal', capitalised(['domestic', 'livestock', 'wild']), { blank: 'domestic' }),
    reaction: choice('Its reaction', capitalised(REACTIONS), { blank: 'neutral' }),
  }),
  against: ({ options: { animal = 'domestic', reaction } }) => [
    baseOf(EMPATHY[animal][reaction === 'agitated' || reaction === 'aggressive' ? reaction : 'neutral']),
  ],
  sequel(margin, { actor, options: { reaction: from = 'neutral' } }) {
    const to = REACTIONS[REACTIONS.indexOf(from) - Math.floor(margin / MARGIN_FOR_A_REACTION)] ?? 'loving';
    return `${actor.name} learns why the animal is ${from}, and it ${to === from ? 'stays so' : `turns ${to}`}`;
  },
});

export const animalHandling = skillAction({
  skill: skillOf('handling'),
  help: 'Ends six weeks of training an animal. The margin says what it has learnt.',
  options: skillOptions({ difficulty: difficultyField(HANDLING, 'Animal') }),
  sequel: (margin) => `The animal ${resultAt(TRAINING, margin)}`,
});
