import type { Creature } from '../../model/creature';
import type { Line } from '../../model/log-entry';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../context';
import type { Bonus } from './rolls';

export interface HpChange {
  /** Such as "12 → 3". */
  text: string;
  line: Line;
}

/** A game's part in dealing damage, beside the resistances that every game has. */
export interface DamageRules<Sheet> {
  /** What a sheet's resistances and weaknesses do to damage of one type, in a game that reads them in its own way. */
  resist?(state: PlayState<Sheet>, target: Creature<Sheet>, type: string, amount: number): Bonus[];
  /** What armour does to the damage of one attack on this defence. */
  mitigate?(state: PlayState<Sheet>, target: Creature<Sheet>, defence: string, amount: number): Bonus[];
  /** Takes damage that is dealt in one of the game's own manners, such as non-lethal. */
  take?(ctx: StepContext<Sheet>, id: string, amount: number, by: string | null, manner: string): HpChange;
}
