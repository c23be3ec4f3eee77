import { upperFirst } from 'es-toolkit';
import type { RuleTable } from '../../rules/system/presentation';
import type { RuleSystem } from '../../rules/system/system';
import { TIMINGS, WINDOWS, type Timing } from './timing';
import { BOOK_WEAPONS } from './weapons';

export const REFERENCE: RuleSystem['presentation']['reference'] = [
  {
    title: 'The round',
    text: 'Initiative, then Action, then Resolution. House default: damage lands at once, and Resolution is only upkeep.',
  },
  {
    title: 'Initiative',
    text: 'A d20 plus Dexterity, rolled afresh each round. A group of foes may share one roll. Call the totals in bands of five, from the top.',
  },
  {
    title: 'Abilities',
    text: 'Each has one of five timing windows, unless it is the turn’s attack or a reaction. Retcon stops at a window only for a conscious creature with something left to play in it. The book lists no abilities, so you write them.',
  },
  {
    title: 'Attacks',
    text: 'Announce 10 plus the target’s AC. The attacker must reach it with a d20, adding Strength in melee or Dexterity for a missile. Melee damage adds Strength, and missile damage does not. House default: a thrown weapon is a missile.',
  },
  {
    title: 'Criticals',
    text: 'After a natural 20 the attack is rolled once more. If that hits too, dice and bonuses are both doubled. House default: the second roll starts no further critical and no fumble.',
  },
  {
    title: 'Fumbles',
    text: 'A natural 1 calls for a Dexterity check. On a failure you choose: the attacker is knocked down, or drops the weapon.',
  },
  {
    title: 'Dying',
    text: 'Heroes and monsters alike are unconscious at 0 hit points or below, lose one more each round that nobody attends them, and are dead at −10.',
  },
  {
    title: 'Checks',
    text: 'House default: a d20 plus a modifier must reach the number that you set.',
  },
  {
    title: 'Saves',
    text: 'House default: a d20 plus Dexterity or Strength must reach the difficulty, which is 15 unless you set one.',
  },
  {
    title: 'The field',
    text: 'The book has none. House default: a diagonal costs 1 and rough ground 2. Reach, range, cover and how much fits in a turn are your call.',
  },
];

const OFFERED: Record<Timing, string> = {
  'pre-encounter': 'While setting up, and once more as the fight starts',
  'before-initiative': 'As each round opens, ahead of the roll',
  'after-initiative': 'Once the order is known, ahead of the first turn',
  'before-action': 'Just ahead of the creature’s turn. This is the usual window',
  'after-action': 'Just after the creature’s turn',
};

export const TABLES: readonly RuleTable[] = [
  {
    title: 'Weapons',
    note: 'For any other weapon, type its dice.',
    head: ['Weapon', 'Added to hit', 'Damage'],
    rows: BOOK_WEAPONS.map(({ name, dice, missile }) =>
      missile ? [upperFirst(name), 'Dexterity', dice] : [upperFirst(name), 'Strength', `${dice} + Strength`],
    ),
  },
  {
    title: 'Timing windows',
    note: 'The book names them. Exactly when each opens is a house default.',
    head: ['Window', 'Opens'],
    rows: TIMINGS.map((timing) => [upperFirst(WINDOWS[timing]), OFFERED[timing]]),
  },
];
