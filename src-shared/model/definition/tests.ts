/** The part of a game's definition that says how its tests are rolled, and what a hit does. */

import { defineFields } from '../../forms/define';
import { choice, int, text, toggle } from '../../forms/specs';
import type { RawFields } from '../../forms/values';
import { emptyAs, formula, LONGEST_LABEL, type FormulaRules } from './specs';

const GOALS = { over: 'Meet or beat a number', under: 'Roll at or under a number' };

const isRolled = ({ goal }: RawFields): boolean => goal !== 'always';
const isOpposed = (typed: RawFields): boolean => isRolled(typed) && (typed.opposed ?? 'no') !== 'no';

const OF_A_CHECK: FormulaRules = { words: ['skill', 'bonus', 'difficulty'] };
const OF_AN_ATTACK: FormulaRules = { words: ['skill', 'bonus'], hasTarget: true };

const ROLL_HELP =
  'Such as 2d6, or (skill+bonus)d6>=5. If the test does not name “skill” or “bonus”, they are counted in its favour.';

const SKILL = formula(
  'Rolled with',
  {},
  {
    ...emptyAs('nothing'),
    help: 'The stat that “skill” stands for, unless another is chosen. Dice in it replace a roll that does not name it.',
  },
);

const AGAINST_DIFFICULTY = {
  goal: choice('To succeed', GOALS, { default: 'over' }),
  roll: formula('Roll', OF_A_CHECK, { default: '1d20', wide: true, help: ROLL_HELP }),
  skill: SKILL,
  against: formula(
    'The number',
    { ...OF_A_CHECK, isNumber: true },
    {
      default: 'difficulty',
      help: 'To roll under a stat, type skill or skill-difficulty, and name the usual stat under “Rolled with”.',
    },
  ),
};

const HURT_TYPE = text('Type of that harm', 20, { ...emptyAs('none'), rare: true });

const NO_HARM = { ...emptyAs('no harm'), rare: true };

export const CHECK = defineFields({
  ...AGAINST_DIFFICULTY,
  hurtOnFumble: formula('On a fumble, the roller takes', {}, NO_HARM),
  hurtOnFailure: formula('On a failure, the roller takes', {}, NO_HARM),
  hurtOnSuccess: formula('On a plain success, the roller takes', {}, NO_HARM),
  hurtType: HURT_TYPE,
});

export const SAVE = defineFields(AGAINST_DIFFICULTY);

export const ATTACK = defineFields({
  goal: choice('To hit', { ...GOALS, always: 'No roll: it always hits' }, { default: 'over' }),
  roll: formula('Roll', OF_AN_ATTACK, { default: '1d20', wide: true, help: ROLL_HELP, shownIf: isRolled }),
  skill: SKILL,
  against: formula(
    'The number',
    { ...OF_AN_ATTACK, isNumber: true },
    {
      default: '10',
      help: 'Such as target.defence, or skill.',
      shownIf: (typed: RawFields) => isRolled(typed) && typed.opposed !== 'totals',
    },
  ),
  opposed: choice(
    'The target rolls too',
    { no: 'No', totals: 'Yes, and the better total wins', outcomes: 'Yes, and the better outcome wins' },
    { default: 'no', shownIf: isRolled },
  ),
  defenceName: text('Its roll is called', LONGEST_LABEL, { default: 'defence', shownIf: isOpposed }),
  defenceRoll: formula('It rolls', {}, { default: '1d20', help: 'With its own stats.', shownIf: isOpposed }),
  defenceAgainst: formula(
    'Its number',
    { isNumber: true },
    { default: '10', shownIf: (typed: RawFields) => isRolled(typed) && typed.opposed === 'outcomes' },
  ),
  attackerWinsTies: toggle('The attacker wins a tie', { default: false, shownIf: isOpposed }),
  hurtOnFumble: formula('On a fumble, the attacker takes', { hasTarget: true }, NO_HARM),
  hurtOnFailure: formula('On a miss, the attacker takes', { hasTarget: true }, NO_HARM),
  hurtOnSuccess: formula('On a plain hit, the attacker takes', { hasTarget: true }, NO_HARM),
  hurtType: HURT_TYPE,
});

const SIGNS = {
  'total at least': 'The total is at least',
  'total at most': 'The total is at most',
  'margin at least': 'It succeeds by at least',
  'fails by': 'It fails by at least',
  'natural at least': 'The dice alone show at least',
  'natural at most': 'The dice alone show at most',
  'doubles succeed': 'It succeeds with doubles',
  'doubles fail': 'It fails with doubles',
  'top faces': 'Dice on their top face number at least',
  'ones fail': 'It fails, and ones number at least',
};

/** A result band. Of those that a roll falls in, the first counts. */
export const BAND = defineFields({
  test: choice(
    'For',
    { all: 'Every test', attack: 'Attacks', check: 'Checks', save: 'Saves' },
    { default: 'all' },
  ),
  when: choice('When', SIGNS, { default: 'total at least' }),
  value: formula(
    'Number',
    { words: ['needed'], isNumber: true },
    { default: '10', shownIf: ({ when = '' }: RawFields) => !when.startsWith('doubles') },
  ),
  outcome: choice(
    'It is',
    {
      critical: 'A critical',
      solid: 'A strong success',
      success: 'A plain success',
      failure: 'A failure',
      fumble: 'A fumble',
    },
    { default: 'solid' },
  ),
  confirmed: toggle('If a second roll hits too', {
    default: false,
    help: 'Otherwise the attack is a plain hit.',
    shownIf: ({ test, outcome }: RawFields) => test === 'attack' && outcome === 'critical',
  }),
});

const USUAL = emptyAs('as usual');

/** The game's own names for the five outcomes. */
export const VERDICTS = defineFields({
  fumble: text('A fumble', LONGEST_LABEL, USUAL),
  failure: text('A failure', LONGEST_LABEL, USUAL),
  success: text('A plain success', LONGEST_LABEL, USUAL),
  solid: text('A strong success', LONGEST_LABEL, USUAL),
  critical: text('A critical', LONGEST_LABEL, USUAL),
});

export const ADVANTAGE = defineFields({
  means: choice(
    'Advantage means',
    {
      die: 'One die more, and the worst is dropped',
      twice: 'Roll twice, and take the better',
      bonus: 'A bonus',
    },
    { default: 'die', help: 'Disadvantage is the reverse, and the two cancel out.' },
  ),
  bonus: int('That bonus', 1, 99, { default: 1, shownIf: ({ means }: RawFields) => means === 'bonus' }),
});

const AS_ON_A_D20 = emptyAs('as on a d20');

export const DIFFICULTIES = defineFields({
  easy: int('Easy', -999, 999, AS_ON_A_D20),
  medium: int('Medium', -999, 999, AS_ON_A_D20),
  hard: int('Hard', -999, 999, AS_ON_A_D20),
});

const OF_A_HIT: FormulaRules = { words: ['margin'] };

export const HARM = defineFields({
  damage: formula('A hit deals', OF_A_HIT, {
    ...emptyAs('what you type'),
    wide: true,
    help: 'Such as 1d6+might, 1, or weapon+margin.',
  }),
  least: int('At least, before armour', 0, 999, { default: 0 }),
  solid: formula('A strong hit adds', OF_A_HIT, emptyAs('nothing')),
  critical: choice(
    'A critical also',
    {
      nothing: 'Does no more',
      dice: 'Rolls the dice twice',
      whole: 'Rolls the dice twice, and doubles the bonus',
      double: 'Doubles the total',
      most: 'Deals the most that it can',
    },
    { default: 'nothing' },
  ),
  armour: formula(
    'Armour takes off',
    {},
    {
      ...emptyAs('nothing'),
      help: 'By the target’s stats. With dice, such as (armour)d6>=5, it is rolled to soak.',
    },
  ),
  types: text('Damage types', 1000, { ...emptyAs('the usual ones'), wide: true }),
});
