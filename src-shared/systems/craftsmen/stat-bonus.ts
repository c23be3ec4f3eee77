import { sum, uniq, upperFirst } from 'es-toolkit';
import type { Bonus } from '../../rules/system/rolls';
import { memoize, onceFor } from '../../util/memo';
import { traitsOf } from './ability/passives';
import type { Sheet } from './sheet';
import { baseStatOf, statOf } from './stats';
import { STAT_PARTS, type Offensive, type Scaling } from './terms';

const additionsOn = onceFor((sheet: Sheet) =>
  traitsOf(sheet, 'added stat').map(([stat, to]) => ({ stat: stat as Offensive, to: to as Offensive })),
);

/** The stat of a roll, then any that a class feature adds to it. None counts twice, so Might gains no second Strength. */
export function statsRolledWith(sheet: Sheet, stat: Scaling): Scaling[] {
  const parts = STAT_PARTS[stat];
  const added = additionsOn(sheet).filter((each) => parts.includes(each.to) && !parts.includes(each.stat));
  return added.length === 0 ? [stat] : [stat, ...uniq(added.map((each) => each.stat))];
}

function bonusOf(sheet: Sheet, stat: Scaling, valueOf: typeof statOf): Bonus {
  const stats = statsRolledWith(sheet, stat);
  return { label: stats.map(upperFirst).join(' + '), value: sum(stats.map((each) => valueOf(sheet, each))) };
}

/** The bonus that a combat stat gives to a roll. */
export const statBonus = memoize((sheet: Sheet, stat: Scaling): Bonus => bonusOf(sheet, stat, statOf));

/** The same bonus without gear, as it counts for true damage and against a difficulty. */
export function baseStatBonus(sheet: Sheet, stat: Scaling): Bonus {
  const { label, value } = bonusOf(sheet, stat, baseStatOf);
  return { label: `Base ${label}`, value };
}
