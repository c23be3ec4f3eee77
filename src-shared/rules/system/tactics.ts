import type { Activity } from '../../model/activity';
import type { Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import type { ChoiceQuestion } from '../questions';
import type { Command, Registered } from '../registered';
import type { ActivityUse } from './activities';

/** What the tactics cannot work out from the kernel's plans, when they weigh one activity against another. */
export interface Weights<Sheet> {
  /**
   * What each condition and each of the game's own parts costs its bearer, as a share of a turn. A boon is negative. One that
   * is left out is only a reminder, and the forecast says that it is not played.
   */
  harm: Readonly<Record<string, number>>;
  /** Whether a creature has a condition, in a game where one can imply another. */
  has?(creature: Creature<Sheet>, name: string): boolean;
  /** The enemies that a creature can pick out, where those are not all that stand and are not hidden. */
  enemies?(state: PlayState<Sheet>, actor: Creature<Sheet>): Creature<Sheet>[];
  /** How far a creature's weapon reaches, for an attack that has no range. Without this, it is the next tile. */
  reach?(state: PlayState<Sheet>, actor: Creature<Sheet>): number;
  /** Whether a creature does nothing, though the rules would let it act. */
  isIdle?(creature: Creature<Sheet>): boolean;
  /** Whether an ability is for use outside a fight. */
  isNonCombat?(activity: Activity): boolean;
  /** Whether the tactics must leave an ability alone, as they must one that the rules put no end to. */
  leaves?(activity: Activity): boolean;
  /** Whether an ability is kept for the end of another creature's turn, beside those that can be used at any time. */
  isForOthersTurns?(activity: Activity): boolean;
  /** Set in a game in which using again what one concentrates on ends nothing. */
  usesAgain?: boolean;
  /** How many creatures a use with no area is aimed at, where that is more than one. */
  mostTargets?(use: ActivityUse<Sheet>): number;
  /** What a point of a modifier to this roll or figure is worth to its bearer, as a share of a point to hit. */
  pointOf?(what: string): number;
  /** Changes the worth of a use, in hit points. */
  adjust?(use: ActivityUse<Sheet>, worth: number, target: Creature<Sheet>): number;
}

/** How a game's creatures fight when nobody plays them: in a forecast, and in the turn that the Table offers a foe. */
export interface Tactics<Sheet = unknown> {
  /**
   * The commands that the active creature would give next, the best first. The first that the rules allow is played,
   * and then this is called again. When none is left, the turn ends. It rolls no dice. `done` is what the creature has
   * played so far: some games leave the size of a turn to the DM, so the state does not say what is spent.
   */
  choices(
    state: PlayState<Sheet>,
    actor: Creature<Sheet>,
    done: readonly Command[],
    system: Registered<Sheet>['system'],
  ): Iterable<Command>;
  /** Whom a creature has go next, in a game where it picks. Where this gives nobody, the order stands. */
  picksNext?(state: PlayState<Sheet>, actor: Creature<Sheet>): Creature<Sheet> | undefined;
  weights?: Weights<Sheet>;
  /** Where this gives nothing, the usual answer stands. */
  answer?(
    state: PlayState<Sheet>,
    question: ChoiceQuestion,
    system: Registered<Sheet>['system'],
  ): string | undefined;
  /** Why this creature's own attack cannot be played, as when it has no damage. */
  lacks?(creature: Creature<Sheet>): string | undefined;
  /** The things that these tactics never do, a line each, for the DM to weigh. */
  ignores: readonly string[];
}
