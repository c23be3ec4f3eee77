import { upperFirst } from 'es-toolkit';
import { choicesOf } from '../../forms/fields';
import type { Values } from '../../forms/values';
import { resultAt } from './bands';
import { baseOf, difficultyField } from './difficulty';
import { skillAction } from './skill-action';
import { EMPATHY, HANDLING, MARGIN_FOR_A_REACTION, REACTIONS, TRAINING, type Reaction } from './skill-tables';
import { skillOf } from './skills';

const reactionIn = ({ reaction = 'neutral' }: Values): Reaction => reaction as Reaction;

export const empathy = skillAction({
  skill: skillOf('empathy'),
  help: 'Reads an animal’s mood. Each 5 points of margin make it one step friendlier.',
  options: [
    {
      key: 'animal',
      label: 'Animal',
      kind: 'choice',
      blank: 'domestic',
      choices: choicesOf({ domestic: 'Domestic', livestock: 'Livestock', wild: 'Wild' }),
    },
    {
      key: 'reaction',
      label: 'Its reaction',
      kind: 'choice',
      blank: 'neutral',
      choices: REACTIONS.map((value) => ({ value, label: upperFirst(value) })),
    },
  ],
  against({ options }) {
    const row = EMPATHY[(options.animal ?? 'domestic') as keyof typeof EMPATHY];
    const reaction = reactionIn(options);
    return [baseOf(row[reaction === 'agitated' || reaction === 'aggressive' ? reaction : 'neutral'])];
  },
  sequel(margin, { actor, options }) {
    const from = reactionIn(options);
    const to = REACTIONS[REACTIONS.indexOf(from) - Math.floor(margin / MARGIN_FOR_A_REACTION)] ?? 'loving';
    return `${actor.name} learns why the animal is ${from}, and it ${to === from ? 'stays so' : `turns ${to}`}`;
  },
});

export const handling = skillAction({
  skill: skillOf('handling'),
  help: 'Ends six weeks of training an animal. The margin says what it has learnt.',
  options: [difficultyField(HANDLING, 'Animal')],
  sequel: (margin) => `The animal ${resultAt(TRAINING, margin)}`,
});
