import { Game } from '#shared/engine/game';
import { PLAY_LANE } from '#shared/engine/step';
import { checkpointsOf, type CampaignCheckpoint, type RecordSource } from '#shared/history/checkpoints';
import { FARTHEST_READ } from '#shared/log/checkpoint';
import { Journal, type JournalOptions } from '#shared/log/journal';
import type { LogRecord } from '#shared/log/records';
import type { RuleSystem } from '#shared/rules/system/system';
import { upgradesFor } from '#shared/upgrade/upgrades';
import {
  asidesUpTo,
  checkpointsIn,
  lastSeq,
  putCheckpoints,
  recordsAfter,
  removeCheckpoints,
} from './records';

const MOST_RECORDS_WITHOUT_PROGRESS = 5000;
const MOST_PLAY_KEPT = 3000;

export interface Opening extends Pick<JournalOptions, 'campaign' | 'onAppend'> {
  system: RuleSystem;
  /** Records that were played but may not be stored yet. */
  waiting: readonly LogRecord[];
  /** Reports progress from 0 to 1, but only if the whole of a long campaign has to be read. */
  onprogress(share: number): void;
}

async function openFrom(
  { campaign, system, onAppend, waiting }: Opening,
  checkpoint: CampaignCheckpoint | undefined,
  later: ReturnType<RecordSource> = recordsAfter(campaign, checkpoint?.seq),
): Promise<Game> {
  const stored = checkpoint ? await asidesUpTo(campaign, checkpoint.seq) : [];
  const journal = new Journal({
    campaign,
    checkpoint,
    stored,
    upgrades: upgradesFor(system),
    now: Date.now,
    onAppend,
  });
  for await (const records of later) journal.take(records);
  journal.take(waiting.filter(({ seq }) => seq >= journal.nextSeq));
  const game = new Game(system, journal);
  void game.state;
  return game;
}

/** Opens a campaign from its latest usable checkpoint. If there is none, the checkpoints are rebuilt from the records. */
export async function openGame(opening: Opening): Promise<Game> {
  const { campaign, system, onprogress } = opening;
  const last = await lastSeq(campaign);
  for await (const checkpoint of checkpointsIn(campaign)) {
    if (last - checkpoint.seq > FARTHEST_READ) break;
    // A bad checkpoint is skipped, since it can be rebuilt. If the records are at fault, the rebuild below throws.
    const game = await openFrom(opening, checkpoint).catch(() => null);
    if (game && checkpoint.seq < last && game.steps.length > game.first) return game;
  }
  // A campaign with little play has no checkpoint, but may have much prep, which is kept so as not to be read twice.
  let kept: LogRecord[][] | undefined;
  async function* read(): AsyncIterable<LogRecord[]> {
    let played = 0;
    kept = [];
    for await (const records of recordsAfter(campaign)) {
      played += records.filter(({ lane }) => lane === PLAY_LANE).length;
      if (played > MOST_PLAY_KEPT) kept = undefined;
      kept?.push(records);
      yield records;
      if (last > MOST_RECORDS_WITHOUT_PROGRESS) onprogress((records.at(-1)?.seq ?? 0) / last);
    }
  }
  const checkpoints = await checkpointsOf(system, read, upgradesFor(system));
  // A full disk must not stop a campaign from opening.
  await removeCheckpoints(campaign)
    .then(() => putCheckpoints(campaign, checkpoints))
    .catch(() => undefined);
  return openFrom(opening, checkpoints.at(-1), checkpoints.length === 0 ? kept : undefined);
}
