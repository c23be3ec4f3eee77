import { readNumber } from '../../forms/fields';
import { choice, dice, int, text, toggle } from '../../forms/specs';
import { defineHouseRules } from '../../rules/system/house-rules';
import { readBands } from './margins';

export const HOUSE = defineHouseRules({
  chainedEights: toggle('Eights chain', {
    default: false,
    standing: 'house rule',
    offered: true,
    help: 'An 8 on an extra die earns another. Without this, the best roll is 48.',
  }),
  steeperLevels: toggle('Steeper experience table', {
    default: false,
    standing: 'house rule',
    help: 'Level 5 takes 4,500 experience, as in the book’s longer example. By its stated rule it takes 3,000.',
  }),
  initiative: dice('Initiative dice', {
    default: '3d8',
    help: 'Rolled once a fight, with the combatant’s initiative bonus.',
  }),
  countUp: toggle('The round counts up', {
    default: false,
    help: 'From the lowest initiative, and not down from the highest. The book does not say which.',
  }),
  thirdAttackGap: int('Counts before Third Attack', 1, 20, {
    default: 2,
    help: 'After the second. The book gives only the 2 counts from the first to the second.',
  }),
  thirdAttackLag: int('Ranks that Third Attack trails', 0, 20, {
    default: 2,
    help: 'Behind Second Attack, which by the book trails the weapon skill by 2.',
  }),
  marginStep: int('Margin for each point of damage', 1, 48, {
    default: 3,
    help: 'Rounded up. The book’s only figure is that a margin of 8 adds 3.',
  }),
  marginTable: text('Damage by margin', 300, {
    default: '',
    blank: 'by the step above',
    help: 'Your own table, such as “1: 1, 4: 2, 8: 3”. The highest row reached counts.',
    check: (rows: string) =>
      readBands(rows).forEach(({ result }) => readNumber('The damage', result, 0, 999)),
  }),
  wideRear: toggle('The rear is three tiles wide', {
    default: true,
    help: 'Without this it is only the tile straight behind. The book names four zones and does not draw them.',
  }),
  speed: int('Tiles in a move', 0, 99, { default: 6, help: 'For anyone whose sheet gives no speed.' }),
  stableAtZero: toggle('Core Health of exactly 0 is stable', {
    default: true,
    help: 'The book covers only more and less than 0.',
  }),
  unstableWithPool: toggle('Unstable even with Health Pool left', {
    default: true,
    help: 'A backstab can take Core Health below 0 before the pool is empty.',
  }),
  firstAid: int('First Aid’s target number', 1, 99, {
    default: 15,
    help: 'A success makes the unstable stable.',
  }),
  nonLethalRounding: choice(
    'Non-lethal recovery rounds',
    { down: 'Down', up: 'Up' },
    { default: 'down', help: 'Two thirds of non-lethal damage comes back after 8 hours of rest.' },
  ),
  bestAppraisal: int('Best appraisal, in percent', 50, 999, {
    default: 100,
    help: 'The book’s 2% a point has no ceiling.',
  }),
  pastImpossible: int('A category past Impossible', 0, 99, {
    default: 0,
    help: 'What each one adds. At 0, a task that is made harder stops at 48.',
  }),
  lowestAttribute: int('Lowest attribute in quick play', 1, 12, {
    default: 1,
    help: 'The book gives a highest, 24, and no lowest.',
  }),
  strengthDice: dice('Dice for Physical Strength', {
    default: '3d8',
    help: 'Quick play rolls it unless you give it.',
  }),
  generalSkills: text('General skills', 400, {
    default: 'Weapon, Defense',
    blank: 'none',
    help: 'Class skills for everyone, parted by commas. The book’s list is not known.',
  }),
  rankCost: int('Skill points for a rank', 1, 20, { default: 1, help: 'A cross-class skill costs double.' }),
  guildPoints: int('Skill points from level 5', 0, 99, {
    default: 6,
    help: 'For each level. For levels 1 to 4 the figure is on each sheet.',
  }),
});
