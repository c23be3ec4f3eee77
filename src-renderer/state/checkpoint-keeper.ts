import { FEWEST_AT_HAND, openingCheckpoint } from '#shared/history/checkpoints';
import type { Chronicle } from '#shared/history/chronicle';
import { lastSeq, putCheckpoints } from '../storage/records';

const RECORDS_BETWEEN = 200;

/** Updates the open campaign's checkpoint in idle moments as play goes on. */
export class CheckpointKeeper {
  #savedAt: number;

  constructor(
    private readonly campaign: string,
    private readonly chronicle: Chronicle,
  ) {
    this.#savedAt = (chronicle.game.journal.checkpoint?.seq ?? 0) + FEWEST_AT_HAND;
  }

  saveIfDue(): void {
    if (this.chronicle.game.journal.nextSeq > this.#savedAt + RECORDS_BETWEEN) this.save();
  }

  save(): void {
    this.#savedAt = this.chronicle.game.journal.nextSeq;
    // A checkpoint that could not be written costs only a slower opening, and a failing disk is reported elsewhere.
    requestIdleCallback(() => void this.#write().catch(() => undefined));
  }

  async #write(): Promise<void> {
    const stored = await lastSeq(this.campaign);
    const checkpoint = openingCheckpoint(this.chronicle);
    if (checkpoint && checkpoint.seq <= stored) await putCheckpoints(this.campaign, [checkpoint]);
  }
}
