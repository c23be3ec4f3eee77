/** The part of a game's definition that says who acts when. */

import { defineFields } from '../../forms/define';
import { choice, int, text, toggle } from '../../forms/specs';
import type { RawFields } from '../../forms/values';
import { emptyAs, formula, LONGEST_HELP, LONGEST_LABEL, LONGEST_WORD } from './specs';

const hasOrder = ({ order }: RawFields): boolean => order !== 'free';
const isCounted = (typed: RawFields): boolean => hasOrder(typed) && !!typed.points;

export const ROUND = defineFields({
  order: choice(
    'Turns go',
    {
      once: 'By initiative, rolled once',
      'each round': 'By initiative, rolled each round',
      alternating: 'To the sides in turn',
      chosen: 'To whoever the last to act chooses',
      free: 'In no order',
    },
    { default: 'once' },
  ),
  by: choice(
    'Initiative is rolled for',
    { creature: 'Each creature', side: 'Each side' },
    { default: 'creature', shownIf: hasOrder },
  ),
  roll: formula('Initiative', { words: ['skill', 'bonus'] }, { default: '1d20', shownIf: hasOrder }),
  skill: formula(
    'Rolled with',
    {},
    { ...emptyAs('nothing'), help: 'It is added. Dice in it replace the roll.', shownIf: hasOrder },
  ),
  lowestFirst: toggle('The lowest goes first', { default: false, shownIf: hasOrder }),
  tieBreak: formula(
    'A tie goes to the higher',
    { isNumber: true },
    { ...emptyAs('your say'), shownIf: hasOrder },
  ),
  surprise: choice(
    'The surprised',
    {
      round: 'Sit out a surprise round',
      turn: 'Lose their first turn',
      last: 'Go last in the first round',
      none: 'There is no surprise',
    },
    { default: 'round' },
  ),
  points: formula(
    'Actions or points a turn',
    { isNumber: true },
    { ...emptyAs('not counted'), shownIf: hasOrder },
  ),
  pointName: text('One is called', LONGEST_WORD, { default: 'action', shownIf: isCounted }),
  attackCost: int('An attack or ability costs', 0, 99, { default: 1, shownIf: isCounted }),
  moveCost: int('A move costs', 0, 99, { default: 1, shownIf: isCounted }),
  doorCost: int('A door costs', 0, 99, { default: 1, shownIf: isCounted }),
});

/** A round with no phases is one of turns for everyone, and then upkeep. */
export const PHASE = defineFields({
  name: text('Name', LONGEST_LABEL, { default: '' }),
  kind: choice(
    'In it',
    { turns: 'Creatures take turns', pause: 'Play waits for you', upkeep: 'The fallen bleed' },
    { default: 'turns' },
  ),
  who: choice(
    'Who',
    { everyone: 'Everyone', party: 'The party and its allies', foes: 'All others' },
    { default: 'everyone', shownIf: ({ kind = 'turns' }: RawFields) => kind === 'turns' },
  ),
  help: text('What happens', LONGEST_HELP, { ...emptyAs('nothing more'), wide: true }),
});

/** A kind of action that an ability can be, beside the usual one. */
export const COST = defineFields({
  name: text('Name', LONGEST_WORD, { default: '' }),
  points: int('Costs', 0, 99, { default: 1 }),
});
