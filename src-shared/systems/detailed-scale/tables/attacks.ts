/** The Number of Attacks table. */

export const CLASSES = ['F1', 'F2', 'C', 'R', 'M'] as const;
export type Class = (typeof CLASSES)[number];

const CLERICS_AND_ROGUES = 'ABBBCCCCCCDDDDDEEEEE';

/** Each class's code at levels 1 to 20. */
export const CODES_BY_LEVEL: Record<Class, string> = {
  F1: 'BCCCDDDEEEFFGGHHJJKK',
  F2: 'ABBBCCCDDDEEFFGGGHHJ',
  C: CLERICS_AND_ROGUES,
  R: CLERICS_AND_ROGUES,
  M: 'AAAABBBBBBCCCCCDDDDD',
};

export interface Routine {
  primary: number;
  secondary: number;
  /** The secondary attack comes only after a primary miss. */
  onlyAfterMiss?: boolean;
  /** Which one miss may be rolled again. */
  reroll?: 'primary' | 'any';
}

export const ROUTINES: Readonly<Record<string, Routine>> = {
  A: { primary: 1, secondary: 0 },
  B: { primary: 1, secondary: 1, onlyAfterMiss: true },
  C: { primary: 1, secondary: 1 },
  D: { primary: 1, secondary: 1, reroll: 'primary' },
  E: { primary: 1, secondary: 1, reroll: 'any' },
  F: { primary: 2, secondary: 1 },
  G: { primary: 2, secondary: 1, reroll: 'primary' },
  H: { primary: 2, secondary: 1, reroll: 'any' },
  J: { primary: 2, secondary: 2 },
  K: { primary: 2, secondary: 2, reroll: 'any' },
};

export function codeFor(kind: Class, level: number): string {
  const codes = CODES_BY_LEVEL[kind];
  return codes.charAt(Math.min(level, codes.length) - 1);
}

export const routineFor = (kind: Class, level: number): Routine =>
  ROUTINES[codeFor(kind, level)] ?? { primary: 1, secondary: 0 };

/** Half of the attacks, for a Move to Engage. Fractions round up, secondaries go first, and any reroll stays. */
export function halved({ primary, secondary, onlyAfterMiss, reroll }: Routine): Routine {
  const count = Math.ceil((primary + (onlyAfterMiss ? 0 : secondary)) / 2);
  return { primary: Math.min(primary, count), secondary: Math.max(0, count - primary), reroll };
}

export function routineText({ primary, secondary, onlyAfterMiss, reroll }: Routine): string {
  const second = secondary > 0 ? `, ${secondary} secondary${onlyAfterMiss ? ' if it misses' : ''}` : '';
  return `${primary} primary${second}${reroll ? `, rerolling one ${reroll === 'primary' ? 'primary ' : ''}miss` : ''}`;
}
