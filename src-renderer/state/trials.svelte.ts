import { createContext } from 'svelte';
import type { Step } from '#shared/engine/step';
import type { Opening } from '#shared/simulation/opening';
import { TRIAL_CAMPAIGN, trialGame } from '#shared/simulation/trial';
import { Focus } from './focus.svelte';
import { forgetSpareDice } from './review/spare-dice';
import type { Screen } from './screens';
import { Session } from './session.svelte';
import { Desk } from './table-ui.svelte';

export const DISCARD_KEY = 'Shift+Escape';

interface Plan {
  title: string;
  /** The encounter to come back to. */
  encounter: string;
  opening: Opening;
  /** A simulated fight, to be watched. Without one the DM plays. */
  steps?: readonly Step[];
}

interface Trial extends Pick<Plan, 'title' | 'encounter'> {
  desk: Desk;
  real: Desk;
}

/** The throw-away copy of the game that has the window, while one has. The real desk waits untouched behind it. */
export class Trials {
  #trial: Trial | null = $state.raw(null);

  constructor(
    private readonly realDesk: () => Desk | null,
    private readonly show: (screen: Screen) => void,
  ) {}

  /** Opening another campaign leaves a trial behind. */
  get current(): Trial | null {
    return this.#trial?.real === this.realDesk() ? this.#trial : null;
  }

  /** Any other screen would take edits that the DM means to keep. */
  shuts(screen: Screen): boolean {
    return this.current !== null && screen !== 'table' && screen !== 'history';
  }

  begin({ title, encounter, opening, steps }: Plan): void {
    const real = this.realDesk();
    if (!real) return;
    const game = trialGame(real.session.game, opening, steps ?? [], Date.now);
    const session = new Session(TRIAL_CAMPAIGN, game, steps ? 'simulation' : 'rehearsal');
    const desk = new Desk(session, new Focus(this.show));
    forgetSpareDice(TRIAL_CAMPAIGN);
    this.#trial = { title, encounter, desk, real };
    this.show('table');
    if (steps) desk.review.replay.start();
  }

  discard(): void {
    const trial = this.current;
    this.#trial = null;
    trial?.desk.review.replay.pause();
    trial?.real.focus.goTo('encounters', trial.encounter);
  }
}

export const [getTrials, setTrials] = createContext<Trials>();
