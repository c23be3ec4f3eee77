/** The part of a game's definition that says what a sheet holds, and what puts a creature down. */

import { defineFields } from '../../forms/define';
import { choice, int, text, toggle } from '../../forms/specs';
import type { RawFields } from '../../forms/values';
import { emptyAs, formula, LONGEST_HELP, LONGEST_LABEL, LONGEST_WORD } from './specs';

export const MOST_OF_A_STAT = 9999;
/** How many of one stat's former names a file holds: the latest. */
export const MOST_FORMER_NAMES = 20;

export const NAMED = {
  name: text('Name', LONGEST_WORD, {
    default: '',
    help: 'One word, by which formulas and commands know it.',
  }),
  /** Its first name, under which its values stay stored. */
  key: text('Key', LONGEST_WORD, { ...emptyAs(''), isInternal: true }),
  /** The other names that a file knows it by. They are moved to the definition's `names` as it is read. */
  formerly: text('Formerly', 2000, { blank: '', isInternal: true }),
};

const LABEL = text('Shown as', LONGEST_LABEL, { ...emptyAs('its name'), rare: true });
const HELP = text('What it is', LONGEST_HELP, { ...emptyAs('nothing more'), rare: true, wide: true });

const PLACES = {
  scores: 'Among the scores',
  defences: 'Among the defences',
  sheet: 'On the full sheet',
  form: 'Only in its form',
};

const isNumber = ({ kind = 'number' }: RawFields): boolean => kind === 'number';

export const STAT = defineFields({
  ...NAMED,
  kind: choice(
    'Kind',
    { number: 'A number', dice: 'Dice', choice: 'A choice', text: 'Text', list: 'A list' },
    { default: 'number' },
  ),
  choices: text('Choices', 1000, {
    ...emptyAs('such as knife=1d4, sword=1d8'),
    wide: true,
    help: 'Each may have a number or dice, which formulas then use.',
    shownIf: ({ kind }: RawFields) => kind === 'choice',
  }),
  default: text('Starts as', 200, emptyAs('nothing')),
  rolled: toggle('Tests can be rolled with it', {
    default: true,
    shownIf: ({ kind }: RawFields) => kind !== 'text' && kind !== 'list',
  }),
  label: LABEL,
  shown: choice('Stat block', PLACES, { default: 'scores', rare: true }),
  min: int('Least', -MOST_OF_A_STAT, MOST_OF_A_STAT, { ...emptyAs('any'), rare: true, shownIf: isNumber }),
  max: int('Most', -MOST_OF_A_STAT, MOST_OF_A_STAT, { ...emptyAs('any'), rare: true, shownIf: isNumber }),
  aliases: text('Also typed as', 200, { ...emptyAs('nothing else'), rare: true }),
  help: HELP,
});

export const FIGURE = defineFields({
  ...NAMED,
  formula: formula('Formula', {}, { default: '0', wide: true }),
  rolled: toggle('Tests can be rolled with it', { default: false }),
  label: LABEL,
  shown: choice('Stat block', PLACES, { default: 'scores', rare: true }),
  help: HELP,
});

export const COUNTER = defineFields({
  ...NAMED,
  max: formula('Maximum', { isNumber: true, isFixed: true }, emptyAs('none')),
  starts: choice(
    'Starts',
    { empty: 'At 0, and rises', full: 'Full, and is spent' },
    {
      default: 'empty',
      help: 'An ability that spends it takes from it. It adds to one that rises and takes harm or has a limit, as stress does.',
    },
  ),
  back: choice(
    'Is reset',
    {
      never: 'Only by hand',
      turn: 'Each of its turns',
      round: 'Each round',
      fight: 'After a fight',
      rest: 'After a rest',
      'long rest': 'After a long rest',
      day: 'Each day',
    },
    { default: 'never' },
  ),
  takes: choice(
    'Takes harm',
    { none: 'None', first: 'Before anything else', type: 'Of one type' },
    {
      default: 'none',
      help: 'Harm that it takes first goes on once it is used up. Harm of its type goes no further. Healing does not restore it.',
    },
  ),
  type: text('Type of harm', 20, {
    ...emptyAs('its own name'),
    shownIf: ({ takes }: RawFields) => takes === 'type',
  }),
  limit: choice(
    'Once used up',
    { nothing: 'Nothing happens', condition: 'It has a condition', down: 'It is down', dead: 'It is dead' },
    { default: 'nothing' },
  ),
  condition: text('Condition', LONGEST_LABEL, {
    ...emptyAs('such as panicked'),
    shownIf: ({ limit }: RawFields) => limit === 'condition',
  }),
});

const bleeds = ({ bleeds }: RawFields): boolean => !!bleeds;

export const HEALTH = defineFields({
  name: text('Called', LONGEST_LABEL, { default: 'Hit points', help: 'Such as Wounds or Stamina.' }),
  short: text('In short', 8, { default: 'HP' }),
  max: formula('Maximum', { isNumber: true, isFixed: true }, emptyAs('typed for each creature')),
  countsUp: toggle('Count what is lost, from 0 up', { default: false }),
  lowers: formula(
    'Harm also lowers',
    { isStat: true },
    { ...emptyAs('no stat'), help: 'Formulas then get this stat less the harm that has been taken.' },
  ),
  belowZero: toggle('Can fall below 0', { default: false }),
  deadAt: formula(
    'Dead at',
    { isNumber: true },
    {
      ...emptyAs('your say'),
      help: 'What is left when it dies, such as 0, -10 or -max_hp. At 0 it is down.',
    },
  ),
  foesDie: toggle('Foes die at 0', { default: false }),
  downTurns: toggle('A hero who is down still gets turns', { default: true }),
  bleeds: formula('While down, loses each round', {}, emptyAs('nothing')),
  bleedsAtOnce: toggle('From the round of its fall', { default: false, shownIf: bleeds }),
  stoppedBy: text('Unless it has the condition', LONGEST_LABEL, { ...emptyAs('none'), shownIf: bleeds }),
  tableRoll: formula('At 0, roll on the table', { words: ['excess'] }, emptyAs('no table')),
  tableFor: choice(
    'The table is for',
    { heroes: 'Heroes', everyone: 'Everyone' },
    { default: 'heroes', shownIf: (typed: RawFields) => !!typed['table-roll'] },
  ),
});

/** A row of the table that is rolled on at 0. The last row also takes any higher total. */
export const INJURY = defineFields({
  upTo: int('Up to', -999, 999, { default: 1 }),
  text: text('What happens', LONGEST_HELP, { default: '', wide: true }),
  result: choice(
    'It is then',
    { down: 'Down', up: 'Up, with 1 left', dying: 'Dying', dead: 'Dead' },
    { default: 'down' },
  ),
  condition: text('Condition', LONGEST_LABEL, emptyAs('none')),
});
