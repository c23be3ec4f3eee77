/** Experience points, which all who were there share equally. */

import { sharedExperience } from '../../../rules/experience';
import { challengeOf } from '../sheet/numbers';
import type { Sheet } from '../sheet/sheet';

/** The experience at which each level is reached, from level 1. */
const LEVELS = [
  0, 300, 900, 2700, 6500, 14_000, 23_000, 34_000, 48_000, 64_000, 85_000, 100_000, 120_000, 140_000, 165_000,
  195_000, 225_000, 265_000, 305_000, 355_000,
];

/** A hero who was entered at a higher level has the experience that goes with it. */
const experienceOf = ({ experience = 0, level = 1 }: Sheet): number =>
  Math.max(experience, LEVELS[level - 1] ?? 0);

/** Undefined for a creature with neither a worth nor a challenge rating. */
export const worthOf = (sheet: Sheet): number | undefined => sheet.worth ?? challengeOf(sheet)?.xp;

export const { award, rules: EXPERIENCE } = sharedExperience<Sheet>({
  levels: LEVELS.slice(1),
  of: experienceOf,
  with: (sheet, experience) => ({ ...sheet, experience }),
  worthOf: ({ sheet }) => worthOf(sheet) ?? 0,
});
