import type { RawFields } from '../../forms/values';
import type { PlayState } from '../../model/state';

/** How experience is given, in a game that counts it. */
export interface Experience<Sheet> {
  /** The key of the collective action that gives it. */
  action: string;
  /** That action's options, for each hero to get this much. */
  each(amount: number): RawFields;
  /** The experience that the foes at the table have yet to give, in a game where the action shares that by default. */
  ofFoes?(state: PlayState<Sheet>): number;
}
