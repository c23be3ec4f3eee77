import { Game } from '#shared/engine/game';
import { checkpointsOf, type CampaignCheckpoint } from '#shared/history/checkpoints';
import { FARTHEST_READ } from '#shared/log/checkpoint';
import { Journal, type JournalOptions } from '#shared/log/journal';
import type { LogRecord } from '#shared/log/records';
import type { RuleSystem } from '#shared/rules/system/system';
import {
  asidesUpTo,
  checkpointsIn,
  lastSeq,
  putCheckpoints,
  recordsAfter,
  removeCheckpoints,
} from './records';

const QUICKLY_READ = 5000;

export interface Opening extends Pick<JournalOptions, 'campaign' | 'onAppend'> {
  system: RuleSystem;
  /** Records that were played but may not be stored yet. */
  waiting: readonly LogRecord[];
  /** Called, with the share that is done, only where the whole of a long campaign has to be read. */
  onprogress(share: number): void;
}

async function openFrom(
  { campaign, system, onAppend, waiting }: Opening,
  checkpoint: CampaignCheckpoint | undefined,
): Promise<Game> {
  const stored = checkpoint ? await asidesUpTo(campaign, checkpoint.seq) : [];
  const journal = new Journal({ campaign, checkpoint, stored, now: Date.now, onAppend });
  for await (const records of recordsAfter(campaign, checkpoint?.seq)) journal.take(records);
  journal.take(waiting.filter(({ seq }) => seq >= journal.nextSeq));
  const game = new Game(system, journal);
  void game.state;
  return game;
}

/** Opens a campaign from its latest checkpoint that still serves, and makes its checkpoints again where none does. */
export async function openGame(opening: Opening): Promise<Game> {
  const { campaign, system, onprogress } = opening;
  const last = await lastSeq(campaign);
  for await (const checkpoint of checkpointsIn(campaign)) {
    if (last - checkpoint.seq > FARTHEST_READ) break;
    // Whatever is wrong with a checkpoint, the records can do without it. A fault in them shows again below.
    const game = await openFrom(opening, checkpoint).catch(() => null);
    if (game && checkpoint.seq < last && game.steps.length > game.first) return game;
  }
  const checkpoints = await checkpointsOf(system, async function* () {
    for await (const records of recordsAfter(campaign)) {
      yield records;
      if (last > QUICKLY_READ) onprogress((records.at(-1)?.seq ?? 0) / last);
    }
  });
  // A full disk must not keep a campaign shut.
  await removeCheckpoints(campaign)
    .then(() => putCheckpoints(campaign, checkpoints))
    .catch(() => undefined);
  return openFrom(opening, checkpoints.at(-1));
}
