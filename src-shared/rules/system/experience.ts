import type { RawFields } from '../../forms/values';
import type { PlayState } from '../../model/state';

/** For a game that counts experience. */
export interface Experience<Sheet> {
  /** The key of the collective action that gives it. */
  action: string;
  /** That action's options, for each hero to get this much. */
  each(amount: number): RawFields;
  /** What the foes at the table have yet to give, in a game where the action with no options shares that. */
  ofFoes?(state: PlayState<Sheet>): number;
}
