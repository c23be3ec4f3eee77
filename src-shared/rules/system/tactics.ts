import type { Creature } from '../../model/creature';
import type { PlayState } from '../../model/state';
import type { ChoiceQuestion } from '../questions';
import type { Command, Registered } from '../registered';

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
  /** Where this gives nothing, the usual answer stands. */
  answer?(
    state: PlayState<Sheet>,
    question: ChoiceQuestion,
    system: Registered<Sheet>['system'],
  ): string | undefined;
  /** Why this creature cannot be played, as when it has no attack. */
  lacks?(creature: Creature<Sheet>): string | undefined;
  /** The things that these tactics never do, a line each, for the DM to weigh. */
  ignores: readonly string[];
}
