import type { Read, ValuesOf } from '../../forms/define';
import { int } from '../../forms/specs';
import type { Values } from '../../forms/values';
import type { Action, Use } from '../../rules/system/actions';
import type { Bonus } from '../../rules/system/rolls';
import { baseOf, difficultyField, harderBy } from './difficulty';
import { levelOf } from './experience';
import { HIGHEST_LEVEL, type Sheet } from './sheet';
import { skillAction, skillOptions } from './skill-action';
import { DISGUISES, LISTENERS, SEEING_THROUGH_A_DISGUISE } from './skill-tables';
import { skillOf } from './skills';

const LISTENER = {
  difficulty: difficultyField(LISTENERS, 'Their attitude'),
  informed: int('Informed', 0, 5, {
    usual: 1,
    blank: '0 categories',
    help: 'How many categories harder it is, for what they already know.',
  }),
  cgMod: int('Their Cognizance modifier', -99, 99, {
    blank: 'the target’s',
    help: 'Give this for someone who is not at the table.',
  }),
};
type Listener = ValuesOf<typeof LISTENER>;

function resistanceOf({ targets: [listener], options }: Use<Sheet, Listener>, house: Values): Bonus[] {
  const { difficulty = 'easy', informed = 0, cgMod = listener?.sheet.modifiers.cg ?? 0 } = options;
  return [
    baseOf(difficulty),
    harderBy(difficulty, informed, 'Informed', house),
    { label: 'Their Cognizance modifier', value: cgMod },
  ];
}

const SPOKEN_TO: Pick<Action<Sheet, Listener>, 'targeted' | 'aim'> = {
  targeted: true,
  aim: (_state, _actor, { cgMod }) => ({ kind: cgMod === undefined ? 'creatures' : 'none' }),
};

export const bluff = skillAction({
  ...SPOKEN_TO,
  skill: skillOf('bluff'),
  help: 'Deceives someone, against their attitude and their Cognizance modifier.',
  options: skillOptions(LISTENER),
  against: (use, house) => resistanceOf(use, house),
});

const INTIMIDATE_OPTIONS = skillOptions({
  ...LISTENER,
  level: int('Their level', 0, HIGHEST_LEVEL, { blank: 'the target’s' }),
});

export const intimidate = skillAction<Read<typeof INTIMIDATE_OPTIONS>>({
  ...SPOKEN_TO,
  skill: skillOf('intimidate'),
  help: 'Cows someone, against their attitude, their Cognizance modifier and their level.',
  options: INTIMIDATE_OPTIONS,
  against(use, house) {
    const [listener] = use.targets;
    const level = use.options.level ?? (listener ? levelOf(listener.sheet, house) : 1);
    return [...resistanceOf(use, house), { label: 'Their level', value: level }];
  },
});

export const disguise = skillAction({
  skill: skillOf('disguise'),
  help: 'Passes as someone else. The margin makes it harder to see through.',
  options: skillOptions({ difficulty: difficultyField(DISGUISES, 'Passing as') }),
  sequel: (margin) =>
    `Seeing through it takes a Cognizance check against ${SEEING_THROUGH_A_DISGUISE + margin}`,
});
