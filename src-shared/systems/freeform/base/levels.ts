import { readNumber } from '../../../forms/fields';
import { MOST_EXPERIENCE } from '../../../rules/experience';
import { refuse } from '../../../util/refusal';

/** Reads the experience at which each level begins, from the second. A comma within a number, as in 2,000, parts nothing. */
export function readLevels(typed: string): number[] {
  const words = /\s/.test(typed) ? typed.replace(/(?<=\d),(?=\d{3}\b)/g, '') : typed;
  const levels = words
    .split(/[,;\s]+/)
    .flatMap((word) => (word === '' ? [] : readNumber('Each level’s experience', word, 1, MOST_EXPERIENCE)));
  for (const [place, least] of levels.entries())
    if (least <= (levels[place - 1] ?? 0))
      refuse(`Each level needs more than the one before, and ${least} comes after ${levels[place - 1]}.`);
  return levels;
}
