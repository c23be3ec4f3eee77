/** Plays no more fights than a verdict needs. */

import type { PlayState } from '../model/state';
import type { Series } from './series';
import type { Figures } from './tally';
import { FIGHTS_FOR_A_VERDICT, possibleVerdicts, type Verdict } from './verdict';

/**
 * The verdict is judged only after these numbers of fights. Judging after every fight would give luck too many chances,
 * and would make the result depend on which worker finishes first.
 */
const LOOKS = [FIGHTS_FOR_A_VERDICT, 50, 70, 100, 200];
/**
 * The standard errors beyond which luck takes a figure about one time in 100. Over five looks, a figure is therefore put
 * on the wrong side of a threshold at most about one time in 20, and that only where it lies right at the threshold.
 */
const Z_99_ONE_SIDED = 2.326348;

/**
 * Plays until only one verdict is possible, or until `most` fights. With an `aim`, it also stops once that verdict is
 * ruled out.
 */
export async function playUntilClear(
  series: Series,
  party: PlayState,
  most: number,
  aim?: Verdict,
): Promise<Figures> {
  for (const look of LOOKS.filter((fights) => fights < most)) {
    const figures = await series.playTo(look);
    const possible = possibleVerdicts(figures, party, Z_99_ONE_SIDED);
    if (possible.length === 1 || (aim && !possible.includes(aim))) return figures;
  }
  return series.playTo(most);
}
