import type { Outcome } from '#shared/simulation/outcome';
import type { Matchup } from '#shared/simulation/series';
import { clamp } from '#shared/util/clamp';
import { Refusal } from '#shared/util/refusal';
import type { Order, Report } from './messages';

/** One core is left to the window. */
export const WORKERS = clamp(navigator.hardwareConcurrency - 1, 1, 6);

export const FAULT = 'The simulation stopped on a fault in Retcon. Your campaign is not harmed.';

interface Hand {
  /** The worker is started on the first request, and again after a crash. */
  worker?: Worker;
  matchup?: Matchup;
}

/** A pool of simulation workers. Each request is a single fight, so cancelled work stops within one fight. */
export class Pool {
  readonly #hands = new Set<Hand>();
  readonly #idle: Hand[] = [];
  readonly #queue: ((hand: Hand) => void)[] = [];

  async play(matchup: Matchup, seed: number, signal: AbortSignal): Promise<Outcome> {
    signal.throwIfAborted();
    const hand = this.#idle.pop() ?? (await this.#nextHand());
    const report =
      signal.aborted || !this.#hands.has(hand) ? undefined : await this.#order(hand, matchup, seed);
    this.#release(hand);
    if (!report || signal.aborted) throw signal.reason;
    if (report.kind === 'refusal') throw new Refusal(report.reason);
    return report.value;
  }

  /** Terminates every worker. Requests in progress never settle, and the next request starts new workers. */
  close(): void {
    for (const { worker } of this.#hands) worker?.terminate();
    this.#hands.clear();
    this.#idle.length = this.#queue.length = 0;
  }

  #nextHand(): Promise<Hand> {
    return new Promise((take) => (this.#hands.size < WORKERS ? take(this.#hire()) : this.#queue.push(take)));
  }

  #hire(): Hand {
    const hand = {};
    this.#hands.add(hand);
    return hand;
  }

  #release(hand: Hand): void {
    if (!this.#hands.has(hand)) return;
    const next = this.#queue.shift();
    if (next) next(hand);
    else this.#idle.push(hand);
  }

  #order(hand: Hand, matchup: Matchup, seed: number): Promise<Report> {
    const order: Order = hand.matchup === matchup ? { seed } : { seed, matchup };
    const worker =
      hand.worker ?? new Worker(new URL('./fighter.worker.ts', import.meta.url), { type: 'module' });
    hand.worker = worker;
    hand.matchup = matchup;
    return new Promise((settle) => {
      worker.onmessage = ({ data }: MessageEvent<Report>) => settle(data);
      worker.onerror = () => {
        worker.terminate();
        hand.worker = hand.matchup = undefined;
        settle({ kind: 'refusal', reason: FAULT, overrulable: false });
      };
      worker.postMessage(order);
    });
  }
}
