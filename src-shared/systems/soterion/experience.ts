import type { Values } from '../../forms/values';
import { houseValue } from '../../rules/system/house-rules';
import { HOUSE } from './house';
import { HIGHEST_LEVEL, SUBCLASSES, type Guild, type Sheet } from './sheet';

const XP_STEP = 300;

export function xpToReach(level: number, house: Values): number {
  const steps = level > 1 && houseValue(house, HOUSE.steeperLevels) ? level : level - 1;
  return (XP_STEP * steps * (steps + 1)) / 2;
}

export function levelOf(sheet: Sheet, house: Values): number {
  let { level } = sheet;
  while (level < HIGHEST_LEVEL && xpToReach(level + 1, house) <= sheet.xp) level++;
  return level;
}

export const xpOf = ({ xp, level }: Sheet, house: Values): number => Math.max(xp, xpToReach(level, house));

/** The guilds in which the character has a level, the earliest first. */
export const guildsOf = (sheet: Sheet, house: Values): Guild[] =>
  [...sheet.formerGuilds, sheet.guild].filter(
    ({ name, from }) => name !== '' && from <= levelOf(sheet, house),
  );

/** The character's levels, as they are split between the subclass and each guild. */
export function careerOf(sheet: Sheet, house: Values): { name: string; levels: number }[] {
  const stages = [
    { name: SUBCLASSES[sheet.subclass], from: 1 },
    ...guildsOf(sheet, house).map(({ name, from }) => ({ name: `${name} guild`, from })),
  ];
  const levels = new Map<string, number>();
  stages.forEach(({ name, from }, at) => {
    const until = stages[at + 1]?.from ?? levelOf(sheet, house) + 1;
    levels.set(name, (levels.get(name) ?? 0) + until - from);
  });
  return [...levels].map(([name, count]) => ({ name, levels: count }));
}
