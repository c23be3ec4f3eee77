import { choicesOf } from '../../../forms/fields';
import type { HouseRule } from '../../../rules/system/house-rules';

const bonus = (key: string, group: string, label: string): HouseRule => ({
  key,
  group,
  label,
  kind: 'number',
  min: 0,
  max: 20,
  default: 2,
  standing: 'house default',
  help: 'The book promises a bonus and gives it no figure.',
});

export const PICK_BONUS = bonus('lockpick-bonus', 'Pick Lock', 'With a pick');
export const MAP_BONUS = bonus('map-bonus', 'Navigate', 'With a map');
export const LANDMARK_BONUS = bonus('landmark-bonus', 'Navigate', 'With a landmark');

export const BABBLE_AGAINST: HouseRule = {
  key: 'babble-vs',
  group: 'Babble',
  label: 'Against',
  kind: 'choice',
  choices: choicesOf({ education: 'Education', interpersonality: 'Interpersonality' }),
  default: 'education',
  standing: 'house default',
};

export const BABBLE_EDUCATION: HouseRule = {
  key: 'babble-education',
  group: 'Babble',
  label: 'Adds Education',
  kind: 'toggle',
  default: true,
  standing: 'house default',
};

export const LEISURE_HOUSE_RULES: readonly HouseRule[] = [
  PICK_BONUS,
  MAP_BONUS,
  LANDMARK_BONUS,
  BABBLE_AGAINST,
  BABBLE_EDUCATION,
];
