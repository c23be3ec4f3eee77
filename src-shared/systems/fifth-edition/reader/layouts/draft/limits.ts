/** The most that the reader takes, so that no text can make it slow. */

export const MOST_CHARACTERS = 20_000_000;
export const MOST_LINES = 1_000_000;
export const MOST_BLOCKS = 20_000;
export const DEEPEST_NESTING = 32;
/** Of one stat block's entries together, or of one spell. */
export const LONGEST_BLOCK = 50_000;
export const MOST_ENTRIES = 200;
/** Of one line of figures, such as a block's speeds. */
export const LONGEST_FIGURE = 1000;
