/** The most that the reader takes, so that no text can make it slow. */

import { refuse } from '../../../../../util/refusal';
import { withCommas } from '../../../../../util/text';

export const MOST_CHARACTERS = 40_000_000;
export const MOST_LINES = 1_000_000;
const MOST_BLOCKS = 20_000;
export const DEEPEST_NESTING = 32;
/** Of one stat block's entries together, or of one spell. */
export const LONGEST_BLOCK = 50_000;
export const MOST_ENTRIES = 200;
/** Of one line of figures, such as a block's speeds. */
export const LONGEST_FIGURE = 1000;

export function checkCount(blocks: number): void {
  if (blocks > MOST_BLOCKS)
    refuse(
      `It holds more than ${withCommas(MOST_BLOCKS)} stat blocks and spells, the most that Retcon reads.`,
    );
}
