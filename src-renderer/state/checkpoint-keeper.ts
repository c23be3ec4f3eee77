import { FEWEST_AT_HAND, openingCheckpoint } from '#shared/history/checkpoints';
import type { Chronicle } from '#shared/history/chronicle';
import { lastSeq, putCheckpoints } from '../storage/records';

const RECORDS_BETWEEN = 200;

/** Moves the open campaign's checkpoint along behind play, in idle moments. */
export class CheckpointKeeper {
  #keptAt: number;

  constructor(
    private readonly campaign: string,
    private readonly chronicle: Chronicle,
  ) {
    this.#keptAt = (chronicle.game.journal.checkpoint?.seq ?? 0) + FEWEST_AT_HAND;
  }

  keepIfDue(): void {
    if (this.chronicle.game.journal.nextSeq > this.#keptAt + RECORDS_BETWEEN) this.keep();
  }

  keep(): void {
    this.#keptAt = this.chronicle.game.journal.nextSeq;
    // A checkpoint that could not be written costs only a slower opening, and a failing disk is reported elsewhere.
    requestIdleCallback(() => void this.#write().catch(() => undefined));
  }

  async #write(): Promise<void> {
    const stored = await lastSeq(this.campaign);
    const checkpoint = openingCheckpoint(this.chronicle);
    if (checkpoint && checkpoint.seq <= stored) await putCheckpoints(this.campaign, [checkpoint]);
  }
}
