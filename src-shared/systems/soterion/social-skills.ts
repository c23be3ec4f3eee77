import type { FormField } from '../../forms/fields';
import type { Values } from '../../forms/values';
import type { Action, Use } from '../../rules/system/actions';
import type { Bonus } from '../../rules/system/rolls';
import { levelOf } from './career';
import { baseOf, categoryIn, difficultyField, harderBy } from './difficulty';
import { numberField } from './fields';
import { HIGHEST_LEVEL, type Sheet } from './sheet';
import { skillAction, type SkillRule } from './skill-action';
import { DISGUISES, LISTENERS, SEEING_THROUGH_A_DISGUISE } from './skill-tables';
import { skillOf } from './skills';

const LISTENER_FIELDS: readonly FormField[] = [
  difficultyField(LISTENERS, 'Their attitude'),
  {
    key: 'informed',
    label: 'Informed',
    kind: 'number',
    min: 0,
    max: 5,
    usual: 1,
    blank: '0 categories',
    help: 'How many categories harder it is, for what they already know.',
  },
  {
    ...numberField('cg-mod', 'Their Cognizance modifier', -99, 99, 'the target’s'),
    help: 'Give this for someone who is not at the table.',
  },
];

function resistanceOf({ targets: [listener], options }: Use<Sheet>, house: Values): Bonus[] {
  const category = categoryIn(options);
  return [
    baseOf(category),
    harderBy(category, Number(options.informed ?? 0), 'Informed', house),
    {
      label: 'Their Cognizance modifier',
      value: Number(options['cg-mod'] ?? listener?.sheet.modifiers.cg ?? 0),
    },
  ];
}

const spokenTo = (rule: SkillRule): Action<Sheet> => ({
  ...skillAction(rule),
  targeted: true,
  aim: (_state, _actor, options) => ({ kind: options['cg-mod'] === undefined ? 'creatures' : 'none' }),
});

export const bluff = spokenTo({
  skill: skillOf('bluff'),
  help: 'Deceives someone, against their attitude and their Cognizance modifier.',
  options: LISTENER_FIELDS,
  against: resistanceOf,
});

export const intimidate = spokenTo({
  skill: skillOf('intimidate'),
  help: 'Cows someone, against their attitude, their Cognizance modifier and their level.',
  options: [...LISTENER_FIELDS, numberField('level', 'Their level', 0, HIGHEST_LEVEL, 'the target’s')],
  against(use, house) {
    const [listener] = use.targets;
    const level = use.options.level ?? (listener ? levelOf(listener.sheet, house) : 1);
    return [...resistanceOf(use, house), { label: 'Their level', value: Number(level) }];
  },
});

export const disguise = skillAction({
  skill: skillOf('disguise'),
  help: 'Passes as someone else. The margin makes it harder to see through.',
  options: [difficultyField(DISGUISES, 'Passing as')],
  sequel: (margin) =>
    `Seeing through it takes a Cognizance check against ${SEEING_THROUGH_A_DISGUISE + margin}`,
});
