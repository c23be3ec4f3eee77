/** The experience that reaches levels 1 to 13. */
export const THRESHOLDS = [
  0, 1000, 3000, 7000, 15_000, 31_000, 63_000, 127_000, 250_000, 500_000, 1_000_000, 2_000_000, 4_000_000,
];
export const EACH_LATER_LEVEL = 2_000_000;
export const HIGHEST_LEVEL = 99;

export const experienceFor = (level: number): number =>
  THRESHOLDS[level - 1] ?? experienceFor(THRESHOLDS.length) + (level - THRESHOLDS.length) * EACH_LATER_LEVEL;

export function levelAt(experience: number): number {
  let level = 1;
  while (level < HIGHEST_LEVEL && experienceFor(level + 1) <= experience) level++;
  return level;
}
