import { choicesOf, readNumber } from '../../forms/fields';
import type { Values } from '../../forms/values';
import { houseValue, type HouseRule } from '../../rules/system/house-rules';
import { readBands } from './bands';

const DEFAULT = { standing: 'house default' } as const;

const numberRule = (
  key: string,
  label: string,
  usual: number,
  [min, max]: [number, number],
  help: string,
): HouseRule => ({ ...DEFAULT, key, label, kind: 'number', min, max, default: usual, help });

export const CHAINED_EIGHTS: HouseRule = {
  key: 'chained-eights',
  label: 'Eights chain',
  kind: 'toggle',
  default: false,
  standing: 'house rule',
  offered: true,
  help: 'An 8 on an extra die earns another. Without this, the best roll is 48.',
};

export const STEEPER_LEVELS: HouseRule = {
  key: 'steeper-levels',
  label: 'Steeper experience table',
  kind: 'toggle',
  default: false,
  standing: 'house rule',
  help: 'Level 5 takes 4,500 experience, as in the book’s longer example. By its stated rule it takes 3,000.',
};

export const INITIATIVE_DICE: HouseRule = {
  ...DEFAULT,
  key: 'initiative',
  label: 'Initiative dice',
  kind: 'dice',
  default: '3d8',
  help: 'Rolled once a fight, with the combatant’s initiative bonus.',
};

export const COUNT_UP: HouseRule = {
  ...DEFAULT,
  key: 'count-up',
  label: 'The round counts up',
  kind: 'toggle',
  default: false,
  help: 'From the lowest initiative, and not down from the highest. The book does not say which.',
};

export const THIRD_ATTACK_GAP = numberRule(
  'third-attack-gap',
  'Counts before Third Attack',
  2,
  [1, 20],
  'After the second. The book gives only the 2 counts from the first to the second.',
);

export const THIRD_ATTACK_LAG = numberRule(
  'third-attack-lag',
  'Ranks that Third Attack trails',
  2,
  [0, 20],
  'Behind Second Attack, which by the book trails the weapon skill by 2.',
);

export const MARGIN_STEP = numberRule(
  'margin-step',
  'Margin for each point of damage',
  3,
  [1, 48],
  'Rounded up. The book’s only figure is that a margin of 8 adds 3.',
);

export const MARGIN_TABLE: HouseRule = {
  ...DEFAULT,
  key: 'margin-table',
  label: 'Damage by margin',
  kind: 'text',
  longest: 300,
  blank: 'by the step above',
  default: '',
  help: 'Your own table, such as “1: 1, 4: 2, 8: 3”. The highest row reached counts.',
  check: (text) => readBands(text).forEach(({ result }) => readNumber('The damage', result, 0, 999)),
};

export const WIDE_REAR: HouseRule = {
  ...DEFAULT,
  key: 'wide-rear',
  label: 'The rear is three tiles wide',
  kind: 'toggle',
  default: true,
  help: 'Without this it is only the tile straight behind. The book names four zones and does not draw them.',
};

export const USUAL_SPEED = numberRule(
  'speed',
  'Tiles in a move',
  6,
  [0, 99],
  'For anyone whose sheet gives no speed.',
);

export const STABLE_AT_ZERO: HouseRule = {
  ...DEFAULT,
  key: 'stable-at-zero',
  label: 'Core Health of exactly 0 is stable',
  kind: 'toggle',
  default: true,
  help: 'The book covers only more and less than 0.',
};

export const UNSTABLE_WITH_POOL: HouseRule = {
  ...DEFAULT,
  key: 'unstable-with-pool',
  label: 'Unstable even with Health Pool left',
  kind: 'toggle',
  default: true,
  help: 'A backstab can take Core Health below 0 before the pool is empty.',
};

export const FIRST_AID_TARGET = numberRule(
  'first-aid',
  'First Aid’s target number',
  15,
  [1, 99],
  'A success makes the unstable stable.',
);

export const NON_LETHAL_ROUNDING: HouseRule = {
  ...DEFAULT,
  key: 'non-lethal-rounding',
  label: 'Non-lethal recovery rounds',
  kind: 'choice',
  choices: choicesOf({ down: 'Down', up: 'Up' }),
  default: 'down',
  help: 'Two thirds of non-lethal damage comes back after 8 hours of rest.',
};

export const BEST_APPRAISAL = numberRule(
  'best-appraisal',
  'Best appraisal, in percent',
  100,
  [50, 999],
  'The book’s 2% a point has no ceiling.',
);

export const PAST_IMPOSSIBLE = numberRule(
  'past-impossible',
  'A category past Impossible',
  0,
  [0, 99],
  'What each one adds. At 0, a task that is made harder stops at 48.',
);

export const LOWEST_ATTRIBUTE = numberRule(
  'lowest-attribute',
  'Lowest attribute in quick play',
  1,
  [1, 12],
  'The book gives a highest, 24, and no lowest.',
);

export const STRENGTH_DICE: HouseRule = {
  ...DEFAULT,
  key: 'strength-dice',
  label: 'Dice for Physical Strength',
  kind: 'dice',
  default: '3d8',
  help: 'Quick play rolls it unless you give it.',
};

export const GENERAL_SKILLS: HouseRule = {
  ...DEFAULT,
  key: 'general-skills',
  label: 'General skills',
  kind: 'text',
  longest: 400,
  blank: 'none',
  default: 'Weapon, Defense',
  help: 'Class skills for everyone, parted by commas. The book’s list is not known.',
};

export const RANK_COST = numberRule(
  'rank-cost',
  'Skill points for a rank',
  1,
  [1, 20],
  'A cross-class skill costs double.',
);

export const GUILD_POINTS = numberRule(
  'guild-points',
  'Skill points from level 5',
  6,
  [0, 99],
  'For each level. For levels 1 to 4 the figure is on each sheet.',
);

export const HOUSE_RULES: readonly HouseRule[] = [
  CHAINED_EIGHTS,
  STEEPER_LEVELS,
  INITIATIVE_DICE,
  COUNT_UP,
  THIRD_ATTACK_GAP,
  THIRD_ATTACK_LAG,
  MARGIN_STEP,
  MARGIN_TABLE,
  WIDE_REAR,
  USUAL_SPEED,
  STABLE_AT_ZERO,
  UNSTABLE_WITH_POOL,
  FIRST_AID_TARGET,
  NON_LETHAL_ROUNDING,
  BEST_APPRAISAL,
  PAST_IMPOSSIBLE,
  LOWEST_ATTRIBUTE,
  STRENGTH_DICE,
  GENERAL_SKILLS,
  RANK_COST,
  GUILD_POINTS,
];

export const houseText = (house: Values, rule: HouseRule): string => String(houseValue(house, rule));
