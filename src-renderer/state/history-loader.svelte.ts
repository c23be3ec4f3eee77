import type { Game } from '#shared/engine/game';
import type { CampaignCheckpoint } from '#shared/history/checkpoints';
import { FARTHEST_READ, OutOfReach } from '#shared/log/checkpoint';
import type { LogRecord } from '#shared/log/records';
import { storageCause } from '../storage/database';
import { checkpointsIn, recordsAfter } from '../storage/records';

/** How many steps are folded in one idle moment. */
const SLICE = 500;

/** Loads, on demand, the steps from before the checkpoint that a campaign was opened from. */
export class HistoryLoader {
  /** Progress from 0 to 1, or null when nothing is being read. */
  progress: number | null = $state(null);
  problem: string | null = $state(null);
  #reading: Promise<void> | null = null;

  constructor(
    private readonly campaign: string,
    private readonly game: Game,
    private readonly onread: () => void,
  ) {}

  /** Whether there are earlier steps left to read. */
  get hasMore(): boolean {
    const { first, steps } = this.game;
    return first > 0 && steps.length - first < FARTHEST_READ;
  }

  read(): Promise<void> {
    if (!this.hasMore) return Promise.resolve();
    return (this.#reading ??= this.#widen()
      .catch(async (error: unknown) => {
        this.problem = `The earlier steps could not be read. ${await storageCause(error)}`;
      })
      .finally(() => {
        this.#reading = null;
        this.progress = null;
      }));
  }

  async #widen(): Promise<void> {
    const { first, steps } = this.game;
    for await (const checkpoint of checkpointsIn(this.campaign)) {
      if (checkpoint.count > steps.length - FARTHEST_READ) continue;
      try {
        return await this.#widenTo(checkpoint, first);
      } catch (error) {
        if (!(error instanceof OutOfReach)) throw error;
      }
    }
    return this.#widenTo(undefined, first);
  }

  async #widenTo(checkpoint: CampaignCheckpoint | undefined, until: number): Promise<void> {
    const { journal } = this.game;
    const from = checkpoint?.seq ?? 0;
    const to = journal.checkpoint?.seq ?? 0;
    const stored: LogRecord[] = [];
    this.progress = 0;
    this.problem = null;
    for await (const records of recordsAfter(this.campaign, from)) {
      for (const record of records) stored.push(record);
      this.progress = Math.min(1, stored.length / (to - from));
      if (this.progress === 1) break;
    }
    journal.widen({ checkpoint, stored });
    this.onread();
    this.#foldAhead(this.game.first, until);
  }

  /**
   * Computes old states in idle moments, so that the first look at an old step does not wait for all the steps before
   * it.
   */
  #foldAhead(count: number, until: number): void {
    if (count >= Math.min(until, this.game.steps.length)) return;
    this.game.stateAfter(count);
    requestIdleCallback(() => this.#foldAhead(count + SLICE, until));
  }
}
