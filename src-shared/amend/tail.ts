import type { Fact } from '../play/facts';
import type { Game } from '../play/game';
import { canBeginRound } from '../play/new-ids';
import { stageOf, type PlayState } from '../play/state';
import { opensFight, PLAY_FOLD, type Step } from '../play/step';
import type { Played } from './rows';

/** Whether a step ends the fight that it was played in, or pauses it. */
export const leavesFight = ({ step, before }: Pick<Played, 'step' | 'before'>): boolean =>
  stageOf(before) === 'fighting' &&
  (opensFight(step) ||
    step.facts.some((fact) => fact.type === 'positionReached' && fact.position[0] !== 'fighting'));

/** The steps from one on, as they were played. They are folded only as far as a re-run gets. */
export class Tail {
  readonly #steps: readonly Step[];
  #taken = 0;
  #arrivals: { until: number; facts: Fact[] } = { until: 0, facts: [] };
  /** The table after the steps that have been taken. */
  state: PlayState;

  constructor(
    game: Game,
    readonly from: number,
  ) {
    this.#steps = game.steps.slice(from);
    this.state = game.stateAfter(from);
  }

  /** The index after its last step. */
  get end(): number {
    return this.from + this.#steps.length;
  }

  /** The steps that have not been taken. */
  get rest(): readonly Step[] {
    return this.#steps.slice(this.#taken);
  }

  /** What brought foes on by themselves, in waves or out of rooms, in the fight that is being taken. */
  get arrivals(): readonly Fact[] {
    return this.#arrivals.facts;
  }

  #readArrivals(): void {
    const facts: Fact[] = [];
    let until = this.#taken;
    for (let step; (step = this.#steps[until]) && (until === this.#taken || !opensFight(step)); until++) {
      const isWave = canBeginRound(step.command);
      facts.push(
        ...step.facts.filter(({ type }) => type === 'lurkerRoused' || (isWave && type === 'creatureJoined')),
      );
    }
    this.#arrivals = { until, facts };
  }

  /** The next step, with the rest of its fight. Turns and their dice can move only among these. */
  takeStretch(): Played[] {
    if (this.#taken >= this.#arrivals.until) this.#readArrivals();
    const stretch: Played[] = [];
    for (let step; (step = this.#steps[this.#taken]);) {
      const before = this.state;
      stretch.push({ step, before, index: this.from + this.#taken++ });
      this.state = PLAY_FOLD.apply(before, step);
      if (leavesFight({ step, before }) || stageOf(this.state) !== 'fighting') break;
    }
    return stretch;
  }

  /** The index of the last step that passes the test, or −1. */
  lastIndexWhere(test: (step: Step) => boolean): number {
    const at = this.#steps.findLastIndex(test);
    return at < 0 ? at : this.from + at;
  }
}
