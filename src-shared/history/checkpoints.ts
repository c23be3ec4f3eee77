/**
 * Makes checkpoints, from which a long campaign opens without reading all of its records. Whoever stores one stamps it
 * with the hash from build/fold-version.ts, so that it is made again when the code behind it changes.
 */

import { Game } from '../engine/game';
import { PLAY_LANE } from '../engine/step';
import { prepTakenBefore, type PlayCheckpoint } from '../engine/taken-prep';
import { settledCommit, withEnoughReach } from '../log/checkpoint';
import { Journal } from '../log/journal';
import type { LogRecord } from '../log/records';
import type { Upgrade } from '../log/upgrade';
import type { RuleSystem } from '../rules/system/system';
import { Chronicle, type Summary } from './chronicle';
import { fightAround } from './span';

/** A campaign opens with at least this many steps in memory, which is more than the players' log looks back over. */
export const FEWEST_AT_HAND = 600;
/** A campaign also opens with all the steps of its latest fight, up to this many. */
const MOST_AT_HAND = 3000;
/** One checkpoint is kept for each stretch of this many steps: the latest. */
const STRETCH = 50_000;
/** How far back the records of a stream are expected to reach, at first. */
const FIRST_REACH = 2000;
/** A trim copies what is kept of all earlier steps, so in a long campaign it waits for this share of them. */
const SHARE_A_TRIM = 1 / 100;

export interface CampaignCheckpoint extends PlayCheckpoint {
  /** A later checkpoint of the same stretch takes its place. */
  stretch: number;
  summary: Summary;
}

function checkpointAt(chronicle: Chronicle, most: number): CampaignCheckpoint | undefined {
  const { game } = chronicle;
  const commit = settledCommit(game.journal.records, PLAY_LANE, most);
  if (!commit) return undefined;
  return {
    ...commit,
    stretch: Math.floor(commit.count / STRETCH),
    state: game.stateAfter(commit.count),
    takenPrep: [...prepTakenBefore(game, commit.count)],
    summary: chronicle.summaryBefore(commit.count),
  };
}

/** The checkpoint to open the campaign from next time. There is none where it would precede the steps in memory. */
export function openingCheckpoint(chronicle: Chronicle): CampaignCheckpoint | undefined {
  const { steps } = chronicle.game;
  const { from } = fightAround(steps, steps.length - 1);
  // One step more, since the table cannot be shown as it was before the first that is in memory.
  const most = Math.max(from - 1, steps.length - MOST_AT_HAND);
  return checkpointAt(chronicle, Math.min(most, steps.length - FEWEST_AT_HAND));
}

/** Every record of a campaign, in order and in batches. It is called again if a record reaches unusually far back. */
export type RecordSource = () => AsyncIterable<readonly LogRecord[]> | Iterable<readonly LogRecord[]>;

/** Folds a campaign that is too long to hold in memory. It drops the older steps as it goes, and keeps checkpoints. */
export class Checkpointer {
  readonly game: Game;
  readonly #byStretch = new Map<number, CampaignCheckpoint>();
  readonly #chronicle: Chronicle;
  #dueAt: number;

  constructor(
    system: RuleSystem,
    private readonly reach: number,
    /** Needed where the records may be of an older format. */
    upgrades?: readonly Upgrade[],
  ) {
    this.game = new Game(system, new Journal({ campaign: 'unchanged', upgrades, now: () => 0 }));
    this.#chronicle = new Chronicle(this.game);
    this.#dueAt = 3 * reach;
  }

  /** Drops old steps once there are enough. It does so early, since V8 frees young objects at almost no cost. */
  trim(): void {
    const { steps, journal } = this.game;
    if (steps.length < this.#dueAt || journal.readOnly) return;
    this.#dueAt = steps.length + Math.max(this.reach / 2, steps.length * SHARE_A_TRIM);
    const checkpoint = checkpointAt(this.#chronicle, steps.length - this.reach);
    if (!checkpoint) return;
    this.#byStretch.set(checkpoint.stretch, checkpoint);
    journal.narrow(checkpoint);
  }

  /** The checkpoints, oldest first. A short campaign has none. */
  finish(): CampaignCheckpoint[] {
    const opening = openingCheckpoint(this.#chronicle);
    if (opening) this.#byStretch.set(opening.stretch, opening);
    void this.game.state;
    return [...this.#byStretch.values()];
  }
}

/** Folds a whole campaign in bounded memory. It refuses where play's records do not follow from one another. */
export function checkpointsOf(
  system: RuleSystem,
  read: RecordSource,
  upgrades?: readonly Upgrade[],
): Promise<CampaignCheckpoint[]> {
  return withEnoughReach(FIRST_REACH, async (reach) => {
    const checkpointer = new Checkpointer(system, reach, upgrades);
    for await (const records of read()) {
      checkpointer.game.journal.take(records);
      checkpointer.trim();
    }
    return checkpointer.finish();
  });
}
