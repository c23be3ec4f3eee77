/** How hard a fight is by the books' sums of experience, and the strength that follows from those. */

import { sumBy } from 'es-toolkit';
import type { Values } from '../../../forms/values';
import { isHero, type Creature } from '../../../model/creature';
import type { BookDifficulty } from '../../../rules/system/foes';
import { clamp } from '../../../util/clamp';
import { counted, withCommas } from '../../../util/text';
import { worthOf } from '../gear/experience';
import { is2024 } from '../house';
import type { Sheet } from '../sheet/sheet';
import { worthByHp } from './recipe';

/** For each grade, the experience for one hero of each level from 1. */
type Grades = Record<string, readonly number[]>;

/** A fight has the highest grade that it reaches. */
const THRESHOLDS_2014: Grades = {
  Easy: [
    25, 50, 75, 125, 250, 300, 350, 450, 550, 600, 800, 1000, 1100, 1250, 1400, 1600, 2000, 2100, 2400, 2800,
  ],
  Medium: [
    50, 100, 150, 250, 500, 600, 750, 900, 1100, 1200, 1600, 2000, 2200, 2500, 2800, 3200, 3900, 4200, 4900,
    5700,
  ],
  Hard: [
    75, 150, 225, 375, 750, 900, 1100, 1400, 1600, 1900, 2400, 3000, 3400, 3800, 4300, 4800, 5900, 6300, 7300,
    8500,
  ],
  Deadly: [
    100, 200, 400, 500, 1100, 1400, 1700, 2100, 2400, 2800, 3600, 4500, 5100, 5700, 6400, 7200, 8800, 9500,
    10_900, 12_700,
  ],
};

/** A fight has the lowest grade whose budget it stays within. */
const BUDGETS_2024: Grades = {
  Low: [
    50, 100, 150, 250, 500, 600, 750, 1000, 1300, 1600, 1900, 2200, 2600, 2900, 3300, 3800, 4500, 5000, 5500,
    6400,
  ],
  Moderate: [
    75, 150, 225, 375, 750, 1000, 1300, 1700, 2000, 2300, 2900, 3700, 4200, 4900, 5400, 6100, 7200, 8700,
    10_700, 13_200,
  ],
  High: [
    100, 200, 400, 500, 1100, 1400, 1700, 2100, 2600, 3100, 4100, 4700, 5400, 6200, 7800, 9800, 11_700,
    14_200, 17_200, 22_000,
  ],
};

const MULTIPLIERS = [0.5, 1, 1.5, 2, 2.5, 3, 4, 5];
/** The numbers of foes from which each further multiplier counts. */
const CROWDS = [1, 2, 3, 7, 11, 15];

/** A party of one or two takes the next multiplier up, and one of six or more the next down. */
const multiplierFor = (foes: number, heroes: number): number =>
  MULTIPLIERS[CROWDS.filter((least) => foes >= least).length + (heroes < 3 ? 1 : heroes > 5 ? -1 : 0)] ?? 1;

const HP_A_LEVEL = 8;

/** A hero who was entered without a level is taken to have the one that goes with her hit points. */
const levelOfHero = ({ sheet, maxHp }: Creature<Sheet>): number =>
  sheet.level ?? clamp(Math.round(maxHp / HP_A_LEVEL), 1, 20);

const worthOfFoe = ({ sheet, maxHp }: Creature<Sheet>): number => worthOf(sheet) ?? worthByHp(maxHp);

export function difficultyOf(
  heroes: readonly Creature<Sheet>[],
  foes: readonly Creature<Sheet>[],
  house: Values,
): BookDifficulty {
  const worth = sumBy(foes, worthOfFoe);
  const grades = Object.entries(is2024(house) ? BUDGETS_2024 : THRESHOLDS_2014).map(([label, byLevel]) => ({
    label,
    xp: sumBy(heroes, (hero) => byLevel[levelOfHero(hero) - 1] ?? 0),
  }));
  const times = is2024(house) ? 1 : multiplierFor(foes.length, heroes.length);
  const adjusted = Math.floor(worth * times);
  const label = is2024(house)
    ? (grades.find(({ xp }) => worth <= xp)?.label ?? 'Above high')
    : (grades.findLast(({ xp }) => adjusted >= xp)?.label ?? 'Trivial');
  const guessed =
    heroes.filter(({ sheet }) => !sheet.level).length +
    foes.filter(({ sheet }) => worthOf(sheet) === undefined).length;
  const limits = grades.map(({ label, xp }) => `${label.toLowerCase()} ${withCommas(xp)}`).join(', ');
  return {
    label,
    sum: `${withCommas(worth)} XP${times === 1 ? '' : ` × ${times} = ${withCommas(adjusted)}`}`,
    detail: [
      `This party’s ${is2024(house) ? 'budgets' : 'thresholds'}: ${limits}.`,
      ...(guessed > 0
        ? [`Hit points stand in for the level or challenge of ${counted(guessed, 'creature')}.`]
        : []),
    ].join(' '),
  };
}

/** Strengths must add up, and a crowd is worse than its sum of experience. This power agrees with 2014's multipliers. */
const CROWDING = 0.7;
/** Four heroes are about even with a monster that is worth this many times the highest grade of one of them. */
const EVEN_FOR_FOUR = 5;

export function strengthOf(creature: Creature<Sheet>, house: Values): number {
  const { level } = creature.sheet;
  if (!isHero(creature) && (level === undefined || worthOf(creature.sheet) !== undefined))
    return worthOfFoe(creature) ** CROWDING;
  const highest = is2024(house) ? BUDGETS_2024.High : THRESHOLDS_2014.Deadly;
  return (EVEN_FOR_FOUR * (highest?.[levelOfHero(creature) - 1] ?? 0)) ** CROWDING / 4;
}
