import { dequal } from 'dequal';
import type { Campaign } from '#shared/prep/binder';
import type { Encounter } from '#shared/prep/encounters/model';
import { Series, type FightRunner, type Matchup } from '#shared/simulation/series';
import type { Figures } from '#shared/simulation/tally';
import { tune, type Tuning } from '#shared/simulation/tuning';
import type { Verdict } from '#shared/simulation/verdict';
import { Refusal } from '#shared/util/refusal';
import { FAULT, Pool, WORKERS } from './pool';

const REDRAW_MS = 200;
const MOST_REMEMBERED = 12;

/** The most recent finished forecasts, so that returning from a replay or an undo does not simulate them again. */
let remembered: { matchup: Matchup; figures: Figures }[] = [];

/** A cancellable job for the worker pool. Starting a run cancels the one before. */
class Task<Result> {
  result: Result | null = $state.raw(null);
  status: 'running' | 'done' | 'stopped' = $state('stopped');
  problem: string | null = $state(null);
  #abort = new AbortController();

  /** `work` reports partial results through `show`, which computes one at most every `REDRAW_MS`. */
  async run(
    work: (signal: AbortSignal, show: (sofar: () => Result) => void) => Promise<Result>,
  ): Promise<void> {
    this.#abort.abort();
    const abort = (this.#abort = new AbortController());
    this.result = null;
    this.status = 'running';
    this.problem = null;
    let shownAt = performance.now();
    try {
      const result = await work(abort.signal, (sofar) => {
        if (abort.signal.aborted || performance.now() - shownAt < REDRAW_MS) return;
        this.result = sofar();
        shownAt = performance.now();
      });
      if (!abort.signal.aborted) {
        this.result = result;
        this.status = 'done';
      }
    } catch (error) {
      if (abort.signal.aborted) return;
      this.stop();
      if (!(error instanceof Refusal)) console.error(error);
      this.result = null;
      this.problem = error instanceof Refusal ? error.message : FAULT;
    }
  }

  stop(): void {
    this.#abort.abort();
    if (this.status === 'running') this.status = 'stopped';
  }
}

/** Runs one screen's forecast and tuning on a pool of workers, and holds the results. */
export class Forecaster {
  readonly forecast = new Task<Figures>();
  readonly tuning = new Task<Tuning>();
  readonly #pool = new Pool();
  /** The forecast pauses until tuning is done, because the DM is waiting for the tuning. */
  #tuned: Promise<void> = Promise.resolve();

  start(matchup: Matchup): void {
    void this.forecast.run(async (signal, show) => {
      const known = remembered.find((each) => dequal(each.matchup, matchup));
      if (known) return known.figures;
      const play: FightRunner['play'] = (...fight) =>
        this.#tuned.then(() => this.#pool.play(...fight, signal));
      const figures = await new Series({ size: WORKERS, play }, matchup, (tally) =>
        show(() => tally.figures),
      ).playOut();
      remembered = [{ matchup, figures }, ...remembered].slice(0, MOST_REMEMBERED);
      return figures;
    });
  }

  tune(campaign: Campaign, encounter: Encounter, { party }: Matchup, aim: Verdict): void {
    this.#tuned = this.tuning.run((signal, show) => {
      const runner: FightRunner = { size: WORKERS, play: (...fight) => this.#pool.play(...fight, signal) };
      return tune({ campaign, encounter, party, aim, runner, onProgress: (sofar) => show(() => sofar) });
    });
  }

  stop(): void {
    this.forecast.stop();
    this.tuning.stop();
    this.#pool.close();
    this.#tuned = Promise.resolve();
  }
}
