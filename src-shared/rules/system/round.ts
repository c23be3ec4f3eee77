import type { Rolled } from '../../dice/evaluate';
import type { RawFields, Values } from '../../forms/values';
import type { Creature } from '../../model/creature';
import type { Line } from '../../model/log-entry';
import type { PlayState } from '../../model/state';
import type { StepContext } from '../context';
import type { Procedure } from './procedure';
import type { Rests } from './rests';
import type { Bonus, PlannedRoll } from './rolls';

/** One of the actions that make up a whole turn, and how the DM spends or regains it by hand. */
interface TurnAction {
  key: string;
  label: string;
  /** Set where a turn has a number of them, which is then shown. */
  plural?: string;
  spend: { action: string; options: RawFields };
  regain: { action: string; options: RawFields };
}

/** The part of a game that says who acts when, and what the passing of time does. */
export interface RoundRules<Sheet> {
  procedure: Procedure<Sheet>;
  /** How a creature that is marked before the fight is described, and what comes of it. Null in a game with no surprise. */
  surprise: { marked: string; help: string } | null;
  initiative(creature: Creature<Sheet>, house: Values, state?: PlayState<Sheet>): PlannedRoll;
  /** Set in a game that rolls no initiative. A total that the DM types still gives a place in the order. */
  rollsNoInitiative?: boolean;
  /** The name of a group that shares one roll. */
  initiativeGroup?(creature: Creature<Sheet>, house: Values): string | undefined;
  /** Called for each total, with its roll or with null if it was typed. Returns lines for the arithmetic. */
  onInitiative?(ctx: StepContext<Sheet>, creature: Creature<Sheet>, roll: Rolled | null): Line[];
  /** Called when a creature takes the total of another of its kind, for whatever else came of that one's roll. */
  onSharedInitiative?(ctx: StepContext<Sheet>, follower: Creature<Sheet>, leader: Creature<Sheet>): void;
  /** Outranks any total: the higher goes first, and most creatures have 0. */
  precedence?(creature: Creature<Sheet>, state: PlayState<Sheet>): number;
  /** The bonus that settles a tie, the higher going first. Where it is missing or equal, the DM's order stands. */
  tieBreak?(creature: Creature<Sheet>, state: PlayState<Sheet>): Bonus;
  lowestGoesFirst?(house: Values): boolean;
  /** Whether the procedure passes over a creature that is still in the fight, so that players are not told that it is next. */
  sitsOut?(creature: Creature<Sheet>): boolean;
  /** In a game where whoever acted picks who is next: those who can be picked. */
  candidates?(state: PlayState<Sheet>): Creature<Sheet>[];
  /** Has a creature go next, as a turn is about to end. Without this, it cuts in whether or not it has had its turn. */
  giveTurn?(ctx: StepContext<Sheet>, creature: Creature<Sheet>): void;
  /** Whether, in a fight, anyone may act just now, whoever has the turn. */
  anyoneMayAct?(state: PlayState<Sheet>): boolean;
  /** The name of the phase that a fight is in, in a game that has named phases. */
  phaseIn?(state: PlayState<Sheet>): string | undefined;
  turnActions: readonly TurnAction[];
  /** Spends the action that opening or shutting a door costs in a fight, and names it. Without this, a door is free. */
  payForDoor?(ctx: StepContext<Sheet>, actor: Creature<Sheet>): string;
  rests?: Rests<Sheet>;
  /** Runs after every command, to end whatever can no longer hold. */
  afterCommand?(ctx: StepContext<Sheet>): void;
}
