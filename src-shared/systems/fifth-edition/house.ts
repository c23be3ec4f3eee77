import { choice, toggle } from '../../forms/specs';
import type { Values } from '../../forms/values';
import { defineHouseRules, houseValue, type HouseRule } from '../../rules/system/house-rules';

export const HOUSE = defineHouseRules({
  edition: choice(
    'Edition',
    { '2014': '2014 rules', '2024': '2024 rules' },
    {
      default: '2014',
      standing: 'setting',
      offered: true,
      help: 'They differ in surprise, exhaustion, grappling, hiding, weapon mastery and rests. A stat block of either works in both.',
    },
  ),
  longDiagonals: toggle('Every second diagonal costs 10 feet', {
    default: false,
    standing: 'house rule',
    help: 'By the book, each costs 5.',
  }),
  flanking: toggle('Flanking gives advantage', {
    default: false,
    standing: 'house rule',
    help: 'In melee, with an ally on the far side of the target.',
  }),
  rolledHp: toggle('Monsters roll their hit points', {
    default: false,
    standing: 'setting',
    help: 'Otherwise each has its average.',
  }),
});

export const HOUSE_RULES: readonly HouseRule[] = Object.values(HOUSE);

/** Diagonals of 5 and 10 feet by turns come to the same as 7½ each, with the sum rounded down. */
export const LONG_DIAGONAL = 1.5;

/** How far apart two places are, in tiles. */
export function distance(columns: number, rows: number, house?: Values): number {
  const straight = Math.max(columns, rows);
  return house && houseValue(house, HOUSE.longDiagonals)
    ? straight + Math.floor(Math.min(columns, rows) * (LONG_DIAGONAL - 1))
    : straight;
}

export const is2024 = (house: Values): boolean => houseValue(house, HOUSE.edition) === '2024';
