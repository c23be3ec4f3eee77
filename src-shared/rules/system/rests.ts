import type { Creature } from '../../model/creature';
import type { StepContext } from '../context';

/** The rules of a game in which the fallen get worse round by round, outside a fight too. */
export interface Dying<Sheet> {
  is(creature: Creature<Sheet>): boolean;
  /** Runs before time passes, for a game in which help takes no more than saying so. */
  offerHelp?(ctx: StepContext<Sheet>, hero: Creature<Sheet>): void;
  round(ctx: StepContext<Sheet>, creature: Creature<Sheet>): void;
}

/** The effects of passing time in a game: rests, dawn and dying. */
export interface Rests<Sheet> {
  /** Tells the DM what a rest and a new day bring back. */
  help: string;
  /** A long rest comes in stretches of whole hours, with the course rolls between them. */
  rest?(ctx: StepContext<Sheet>, sleepers: readonly Creature<Sheet>[], seconds: number): void;
  dawn?(ctx: StepContext<Sheet>, creatures: readonly Creature<Sheet>[]): void;
  dying?: Dying<Sheet>;
}
