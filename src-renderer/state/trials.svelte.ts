import { createContext } from 'svelte';
import type { Step } from '#shared/engine/step';
import type { Opening } from '#shared/simulation/opening';
import { TRIAL_CAMPAIGN, trialGame } from '#shared/simulation/trial';
import { Focus } from './focus.svelte';
import type { Review } from './review/review.svelte';
import { forgetSpareDice } from './review/spare-dice';
import type { Screen } from './screens';
import { Session } from './session.svelte';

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
  session: Session;
  real: Session;
}

/** Runs a rehearsal or a simulation on a throw-away copy of the game. The real session is untouched meanwhile. */
export class Trials {
  #trial: Trial | null = $state.raw(null);

  constructor(
    private readonly realSession: () => Session | null,
    private readonly contextsOf: (session: Session) => { focus: Focus; review: Review },
  ) {}

  /** The running trial, which is dropped if another campaign is opened. */
  get current(): Trial | null {
    return this.#trial?.real === this.realSession() ? this.#trial : null;
  }

  /** A trial allows only the Table and History, because edits made on other screens would be thrown away with it. */
  blocks(screen: Screen): boolean {
    return this.current !== null && screen !== 'table' && screen !== 'history';
  }

  begin({ title, encounter, opening, steps }: Plan): void {
    const real = this.realSession();
    if (!real) return;
    const game = trialGame(real.game, opening, steps ?? [], Date.now);
    const session = new Session(TRIAL_CAMPAIGN, game, steps ? 'simulation' : 'rehearsal');
    const { focus, review } = this.contextsOf(session);
    forgetSpareDice(TRIAL_CAMPAIGN);
    this.#trial = { title, encounter, session, real };
    focus.goTo('table');
    if (steps) review.replay.start();
  }

  discard(): void {
    const trial = this.current;
    this.#trial = null;
    if (!trial) return;
    this.contextsOf(trial.session).review.replay.pause();
    this.contextsOf(trial.real).focus.goTo('encounters', trial.encounter);
  }
}

export const [getTrials, setTrials] = createContext<Trials>();
