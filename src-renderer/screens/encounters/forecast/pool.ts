import type { Outcome } from '#shared/simulation/outcome';
import type { Matchup } from '#shared/simulation/series';
import { clamp } from '#shared/util/clamp';
import { Refusal } from '#shared/util/refusal';
import type { FightReply, FightRequest } from './messages';

/** One core is left to the window. */
export const WORKERS = clamp(navigator.hardwareConcurrency - 1, 1, 6);

export const FAULT = 'The simulation stopped on a fault in Retcon. Your campaign is not harmed.';

interface Slot {
  /** The worker is started on the first request, and again after a crash. */
  worker?: Worker;
  matchup?: Matchup;
}

/** A pool of simulation workers. Each request is a single fight, so cancelled work stops within one fight. */
export class Pool {
  readonly #slots = new Set<Slot>();
  readonly #idle: Slot[] = [];
  readonly #queue: ((slot: Slot) => void)[] = [];

  async play(matchup: Matchup, seed: number, signal: AbortSignal): Promise<Outcome> {
    signal.throwIfAborted();
    const slot = this.#idle.pop() ?? (await this.#nextSlot());
    const report =
      signal.aborted || !this.#slots.has(slot) ? undefined : await this.#request(slot, matchup, seed);
    this.#release(slot);
    if (!report || signal.aborted) throw signal.reason;
    if (report.kind === 'refusal') throw new Refusal(report.reason);
    return report.value;
  }

  /** Terminates every worker. Requests in progress never settle, and the next request starts new workers. */
  close(): void {
    for (const { worker } of this.#slots) worker?.terminate();
    this.#slots.clear();
    this.#idle.length = this.#queue.length = 0;
  }

  #nextSlot(): Promise<Slot> {
    return new Promise((take) =>
      this.#slots.size < WORKERS ? take(this.#addSlot()) : this.#queue.push(take),
    );
  }

  #addSlot(): Slot {
    const slot = {};
    this.#slots.add(slot);
    return slot;
  }

  #release(slot: Slot): void {
    if (!this.#slots.has(slot)) return;
    const next = this.#queue.shift();
    if (next) next(slot);
    else this.#idle.push(slot);
  }

  #request(slot: Slot, matchup: Matchup, seed: number): Promise<FightReply> {
    const request: FightRequest = slot.matchup === matchup ? { seed } : { seed, matchup };
    const worker =
      slot.worker ?? new Worker(new URL('./fighter.worker.ts', import.meta.url), { type: 'module' });
    slot.worker = worker;
    slot.matchup = matchup;
    return new Promise((settle) => {
      worker.onmessage = ({ data }: MessageEvent<FightReply>) => settle(data);
      worker.onerror = () => {
        worker.terminate();
        slot.worker = slot.matchup = undefined;
        settle({ kind: 'refusal', reason: FAULT, overrulable: false });
      };
      worker.postMessage(request);
    });
  }
}
