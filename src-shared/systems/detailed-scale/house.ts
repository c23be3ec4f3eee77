/** The house defaults: figures that the book leaves open, which the DM can change on the Rules screen. */
import { choice, int, text } from '../../forms/specs';
import { defineHouseRules } from '../../rules/system/house-rules';

const AT_ZERO = { down: 'Down', dying: 'Dying', dead: 'Dead' };
const BARE_HANDS = { table: '2, as the table has it', text: '1, as the text has it' };

export const HOUSE = defineHouseRules({
  atZero: choice('At 0 hit points a creature is', AT_ZERO, {
    offered: true,
    default: 'down',
    help: 'The book leaves death to you. Edit a creature’s state to overrule this.',
  }),
  bareHands: choice('An untrained bare hand adds to AC', BARE_HANDS, {
    default: 'table',
    help: 'The book gives both figures.',
  }),
  roughGround: int('Points to enter difficult ground or water', 1, 9, {
    default: 2,
    help: 'The book says only that terrain can change the cost. A diagonal is half as much again.',
  }),
  climb: int('Further points to climb a tile’s height', 0, 9, {
    default: 1,
    help: 'A taller ledge cannot be walked.',
  }),
  leastDamage: int('The least damage of a hit', 0, 9, {
    default: 1,
    help: 'Before any parry or resistance takes its share.',
  }),
  overbear: int('Bonus to hit when overbearing', 0, 20, {
    default: 1,
    help: 'The book’s usual figure. A charge can be given a modifier on top.',
  }),
  heldAttack: int('Bonus to hit for an attack held against a charge', 0, 20, {
    default: 0,
    help: 'The book allows one, and gives no figure.',
  }),
  groundReduction: int('Percent off melee damage when holding ground', 0, 100, {
    default: 50,
    help: 'For a parry that cannot or will not give way. Fractions of damage are dropped.',
  }),
  groundBonus: int('Percent of the parry bonus kept when holding ground', 0, 100, {
    default: 0,
    help: 'The book says less than all of it.',
  }),
  resisted: int('Percent of damage of a kind that is resisted', 0, 100, {
    default: 50,
    help: 'The book names the kinds, and leaves their effect to you.',
  }),
  weakness: int('Percent of damage of a kind that is a weakness', 100, 1000, {
    default: 150,
    help: 'A weapon of several kinds counts only if the attack names one.',
  }),
  saveLevels: int('Levels for each +1 to a save', 0, 20, {
    default: 3,
    help: 'The book has no saves. One is a d20, an attribute’s modifier and this. With 0, level adds nothing.',
  }),
  mishap: text('On a natural 1, remind me of', 100, {
    default: '',
    blank: 'nothing',
    help: 'It always misses. The book hints at worse, and does not say what.',
  }),
});
