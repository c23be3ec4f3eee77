import { tick } from 'svelte';
import type { Game } from '#shared/engine/game';
import type { CampaignCheckpoint } from '#shared/history/checkpoints';
import { EarlierSteps } from '#shared/history/earlier-steps';
import { FARTHEST_READ, OutOfReach } from '#shared/log/checkpoint';
import { compressedPagesOf } from '../storage/compressed-pages';
import { storageCause } from '../storage/database';
import { checkpointsIn } from '../storage/records';

const MOST_STEPS_WITHOUT_COLLECTING = 10_000;
const LONGEST_COLLECTION_MS = 1000;
const COLLECTED = new FinalizationRegistry<() => void>((tell) => tell());

/**
 * Reading leaves more garbage than it keeps. This has it collected, and waits until an unused object has gone with it,
 * so that the pause is part of the reading and does not fall on the DM's next key.
 */
async function releaseMemory(): Promise<void> {
  await tick();
  await new Promise<void>((collected) => {
    COLLECTED.register({}, collected);
    setTimeout(collected, LONGEST_COLLECTION_MS);
    window.retcon.releaseMemory();
  });
}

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
    const { first } = this.game;
    return (this.#reading ??= this.#widen()
      .then(() => (first - this.game.first > MOST_STEPS_WITHOUT_COLLECTING ? releaseMemory() : undefined))
      .catch(async (error: unknown) => {
        this.problem = `The earlier steps could not be read. ${await storageCause(error)}`;
      })
      .finally(() => {
        this.#reading = null;
        this.progress = null;
      }));
  }

  async #widen(): Promise<void> {
    const { steps } = this.game;
    for await (const checkpoint of checkpointsIn(this.campaign)) {
      if (checkpoint.count > steps.length - FARTHEST_READ) continue;
      try {
        return await this.#widenTo(checkpoint);
      } catch (error) {
        if (!(error instanceof OutOfReach)) throw error;
      }
    }
    return this.#widenTo(undefined);
  }

  async #widenTo(checkpoint: CampaignCheckpoint | undefined): Promise<void> {
    const earlier = new EarlierSteps(this.game, checkpoint);
    this.progress = 0;
    this.problem = null;
    for await (const packs of compressedPagesOf(this.campaign, (checkpoint?.seq ?? 0) + 1)) {
      for (const pack of packs) earlier.take(pack);
      this.progress = earlier.progress;
      if (this.progress === 1) break;
    }
    earlier.finish();
    this.onread();
  }
}
