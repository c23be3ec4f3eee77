import { settledCommit, withEnoughReach } from '../log/checkpoint';
import { Journal, type Holding } from '../log/journal';
import { FORMAT, type LogRecord } from '../log/records';
import { Game } from '../play/game';
import { PLAY_LANE } from '../play/step';
import type { RuleSystem } from '../play/system';
import { prepTakenBefore, type PlayCheckpoint } from '../play/taken-prep';
import { Chronicle, type Summary } from './chronicle';
import { fightAround } from './span';

/** Raise it whenever `evolve`, the state or a summary changes, so that stored checkpoints are made again. */
const FOLD_VERSION = 1;
export const CHECKPOINT_VERSION = `${FORMAT}.${FOLD_VERSION}`;

/** A campaign opens with at least this many steps in memory, which is more than the players' log looks back over. */
export const FEWEST_AT_HAND = 600;
/** It opens with all of its latest fight, up to this many. */
const MOST_AT_HAND = 3000;
/** One checkpoint is kept for each stretch of this many steps: the latest. */
const STRETCH = 50_000;
/** How far back the records of a stream are expected to reach, at first. */
const FIRST_REACH = 2000;

export interface CampaignCheckpoint extends PlayCheckpoint {
  version: string;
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
    version: CHECKPOINT_VERSION,
    stretch: Math.floor(commit.count / STRETCH),
    state: game.stateAfter(commit.count),
    takenPrep: [...prepTakenBefore(game, commit.count)],
    summary: chronicle.summaryBefore(commit.count),
  };
}

/** The one to open the campaign from as it stands. There is none where the game in memory starts no earlier. */
export function openingCheckpoint(chronicle: Chronicle): CampaignCheckpoint | undefined {
  const { steps } = chronicle.game;
  const { from } = fightAround(steps, steps.length - 1);
  // One step more, since the table cannot be shown as it was before the first that is in memory.
  const most = Math.max(from - 1, steps.length - MOST_AT_HAND);
  return checkpointAt(chronicle, Math.min(most, steps.length - FEWEST_AT_HAND));
}

/** Every record of a campaign, in order and in batches. It is called again if a record reaches unusually far back. */
export type RecordSource = () => AsyncIterable<readonly LogRecord[]> | Iterable<readonly LogRecord[]>;

export interface Folded {
  /** Oldest first. A short campaign has none. */
  checkpoints: CampaignCheckpoint[];
  /** As it stands at the end, with its recent play and all of its other lanes in memory. */
  game: Game;
}

/** For whoever goes through more of a campaign than should be in memory: it lets go of the older steps as it goes. */
export class Checkpointer {
  readonly #byStretch = new Map<number, CampaignCheckpoint>();
  #chronicle: Chronicle;
  #dueAt: number;

  constructor(
    private readonly open: (holding: Holding) => Game,
    private readonly reach: number = FIRST_REACH,
  ) {
    this.#chronicle = new Chronicle(open({}));
    this.#dueAt = 3 * reach;
  }

  /** It is another after `trim`. */
  get game(): Game {
    return this.#chronicle.game;
  }

  /** Does nothing until there is enough to let go of. */
  trim(): void {
    const { steps, journal } = this.game;
    if (steps.length < this.#dueAt || journal.readOnly) return;
    this.#dueAt = steps.length + 2 * this.reach;
    const checkpoint = checkpointAt(this.#chronicle, steps.length - this.reach);
    if (!checkpoint) return;
    this.#byStretch.set(checkpoint.stretch, checkpoint);
    this.#chronicle = new Chronicle(this.open(journal.holdingFrom(checkpoint)));
  }

  finish(): Folded {
    const opening = openingCheckpoint(this.#chronicle);
    if (opening) this.#byStretch.set(opening.stretch, opening);
    void this.game.state;
    return { checkpoints: [...this.#byStretch.values()], game: this.game };
  }
}

/** Folds a whole campaign in bounded memory. It refuses where play's records do not follow from one another. */
export async function checkpointsOf(system: RuleSystem, read: RecordSource): Promise<Folded> {
  const open = (holding: Holding): Game =>
    new Game(system, new Journal({ campaign: 'unchanged', now: () => 0, ...holding }));
  return withEnoughReach(FIRST_REACH, async (reach) => {
    const checkpointer = new Checkpointer(open, reach);
    for await (const records of read()) {
      checkpointer.game.journal.take(records);
      checkpointer.trim();
    }
    return checkpointer.finish();
  });
}
