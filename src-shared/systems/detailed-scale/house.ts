import { choicesOf } from '../../forms/fields';
import type { HouseRule } from '../../rules/system/house-rules';

const number = (
  key: string,
  label: string,
  usual: number,
  [min, max]: [number, number],
  help: string,
): HouseRule => ({
  key,
  label,
  standing: 'house default',
  kind: 'number',
  min,
  max,
  default: usual,
  help,
});

export const AT_ZERO: HouseRule = {
  key: 'at-zero',
  label: 'At 0 hit points a creature is',
  standing: 'house default',
  offered: true,
  kind: 'choice',
  choices: choicesOf({ down: 'Down', dying: 'Dying', dead: 'Dead' }),
  default: 'down',
  help: 'The book leaves death to you. Edit a creature’s state to overrule this.',
};

export const BARE_HANDS: HouseRule = {
  key: 'bare-hands',
  label: 'An untrained bare hand adds to AC',
  standing: 'house default',
  kind: 'choice',
  choices: choicesOf({ table: '2, as the table has it', text: '1, as the text has it' }),
  default: 'table',
  help: 'The book gives both figures.',
};

export const MISHAP: HouseRule = {
  key: 'mishap',
  label: 'On a natural 1, remind me of',
  standing: 'house default',
  kind: 'text',
  longest: 100,
  blank: 'nothing',
  default: '',
  help: 'It always misses. The book hints at worse, and does not say what.',
};

export const ROUGH_GROUND = number(
  'rough-ground',
  'Points to enter difficult ground or water',
  2,
  [1, 9],
  'The book says only that terrain can change the cost. A diagonal is half as much again.',
);
export const CLIMB = number(
  'climb',
  'Further points to climb a tile’s height',
  1,
  [0, 9],
  'A taller ledge cannot be walked.',
);
export const LEAST_DAMAGE = number(
  'least-damage',
  'The least damage of a hit',
  1,
  [0, 9],
  'Before any parry or resistance takes its share.',
);
export const OVERBEAR = number(
  'overbear',
  'Bonus to hit when overbearing',
  1,
  [0, 20],
  'The book’s usual figure. A charge can be given a modifier on top.',
);
export const AGAINST_CHARGE = number(
  'held-attack',
  'Bonus to hit for an attack held against a charge',
  0,
  [0, 20],
  'The book allows one, and gives no figure.',
);
export const REDUCTION = number(
  'ground-reduction',
  'Percent off melee damage when holding ground',
  50,
  [0, 100],
  'For a parry that cannot or will not give way. Fractions of damage are dropped.',
);
export const GROUND_BONUS = number(
  'ground-bonus',
  'Percent of the parry bonus kept when holding ground',
  0,
  [0, 100],
  'The book says less than all of it.',
);
export const RESISTED = number(
  'resisted',
  'Percent of damage of a kind that is resisted',
  50,
  [0, 100],
  'The book names the kinds, and leaves their effect to you.',
);
export const WEAKNESS = number(
  'weakness',
  'Percent of damage of a kind that is a weakness',
  150,
  [100, 1000],
  'A weapon of several kinds counts only if the attack names one.',
);

export const HOUSE_RULES: readonly HouseRule[] = [
  AT_ZERO,
  BARE_HANDS,
  ROUGH_GROUND,
  CLIMB,
  LEAST_DAMAGE,
  OVERBEAR,
  AGAINST_CHARGE,
  REDUCTION,
  GROUND_BONUS,
  RESISTED,
  WEAKNESS,
  MISHAP,
];
