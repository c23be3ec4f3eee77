/** How a stock hero's numbers grow with her level. */

/** How many of these levels she has reached. */
export const reached = (level: number, ...steps: number[]): number =>
  steps.filter((step) => level >= step).length;

/** For each level of slot, the levels at which a full caster gains one. */
const SLOTS_GAINED = [
  [1, 1, 2, 3],
  [3, 3, 4],
  [5, 5, 6],
  [7, 8, 9],
  [9, 10, 18],
  [11, 19],
  [13, 20],
  [15],
  [17],
];

/** As a sheet takes them. */
export const fullSlots = (level: number): string =>
  SLOTS_GAINED.map((steps) => reached(level, ...steps)).join();

/** A paladin and a ranger have those of a full caster of half their level, from the second. */
export const halfSlots = (level: number): string => fullSlots(level < 2 ? 0 : Math.ceil(level / 2));

export const pactSlots = (level: number): string =>
  `${'0,'.repeat(reached(level, 3, 5, 7, 9))}${reached(level, 1, 2, 11, 17)} pact`;
