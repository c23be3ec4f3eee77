import type { Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../context';

export const NO_RULE_FOR_REST = 'This game has no rule for rest, so healing is yours to give.';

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
  /** The rests that the game has names for, which the Table offers as buttons. */
  usual?: readonly { label: string; time: string }[];
  /** What the time slept so far gives back to a sleeper. Without this, any time is a rest, and 8 hours are a long one. */
  countsAs?(
    state: PlayState<Sheet>,
    sleeper: Creature<Sheet>,
    slept: number,
  ): 'rest' | 'long rest' | undefined;
  /** A long rest comes in stretches of whole hours, with the course rolls between them. `seconds` is one stretch. */
  rest?(
    ctx: StepContext<Sheet>,
    sleepers: readonly Creature<Sheet>[],
    seconds: number,
    whole: { slept: number; isOver: boolean },
  ): void;
  /** Runs whenever the clock has moved on from `start` outside a fight, before any rest is given. */
  timePassed?(ctx: StepContext<Sheet>, start: number): void;
  dawn?(ctx: StepContext<Sheet>, creatures: readonly Creature<Sheet>[]): void;
  dying?: Dying<Sheet>;
}
