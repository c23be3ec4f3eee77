import { COMMANDS } from '../engine/commands';
import type { Game } from '../engine/game';
import { opensFight, PLAY_FOLD, type Step } from '../engine/step';
import { wholeOf } from '../log/packed';
import type { PlayState } from '../model/state';
import type { Fact } from '../rules/registered';
import type { Played } from './rows';

/** Whether no fight goes on through a step: it ends one, pauses one or sets up the next. */
export function leavesFight(step: Step): boolean {
  const reached = step.facts.findLast((fact) => fact.type === 'positionReached');
  return reached ? reached.position[0] !== 'fighting' : opensFight(step);
}

/** The table before a step is folded only when it is asked for, since a re-run often stops after a few. */
class LazilyPlayed implements Played {
  constructor(
    private readonly tail: Tail,
    readonly step: Step,
    readonly index: number,
  ) {}

  get before(): PlayState {
    return this.tail.stateBefore(this.index);
  }
}

/** The steps from one on, as they were played. */
export class Tail {
  readonly #steps: readonly Step[];
  readonly #states: PlayState[];
  #taken = 0;
  /** The facts that brought foes on, in waves or out of rooms, in the stretch that was last taken. */
  arrivals: readonly Fact[] = [];

  constructor(
    game: Game,
    readonly from: number,
  ) {
    this.#steps = game.steps.slice(from);
    this.#states = [game.stateAfter(from)];
  }

  /** The index after its last step. */
  get end(): number {
    return this.from + this.#steps.length;
  }

  /** The steps that have not been taken. */
  get rest(): readonly Step[] {
    return this.#steps.slice(this.#taken);
  }

  stateBefore(index: number): PlayState {
    const states = this.#states;
    for (let at = states.length - 1; at < index - this.from; at++)
      states.push(PLAY_FOLD.apply(states[at] as PlayState, this.#steps[at] as Step));
    return states[index - this.from] as PlayState;
  }

  /** The next steps, as far as the end of one fight. Turns, their dice and the foes that arrive can move only among these. */
  takeStretch(): Played[] {
    const stretch: Played[] = [];
    const arrivals: Fact[] = [];
    for (let step; (step = wholeOf(this.#steps[this.#taken]));) {
      stretch.push(new LazilyPlayed(this, step, this.from + this.#taken++));
      for (const fact of step.facts)
        if (
          fact.type === 'roomFoeRoused' ||
          (fact.type === 'creatureJoined' && COMMANDS[step.command.type].beginsRounds)
        )
          arrivals.push(fact);
      if (leavesFight(step)) break;
    }
    this.arrivals = arrivals;
    return stretch;
  }

  /** The index of the last step that passes the test, or −1. */
  lastIndexWhere(test: (step: Step) => boolean): number {
    const at = this.#steps.findLastIndex(test);
    return at < 0 ? at : this.from + at;
  }
}
