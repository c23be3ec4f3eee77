import { inflateSync, strFromU8 } from 'fflate';
import type { Game } from '../engine/game';
import { PLAY_FOLD, PLAY_LANE, type Step } from '../engine/step';
import type { Checkpoint } from '../log/checkpoint';
import type { Journal } from '../log/journal';
import { Lane } from '../log/lane';
import { Packer } from '../log/packed';
import { recordsIn } from '../log/pages';
import type { LogRecord } from '../log/records';
import { upgradeRecords } from '../log/upgrade';
import type { PlayState } from '../model/state';
import { isLandmark } from './chronicle';

/** Tables are large, so only one in this many of the usual snapshots is kept until somebody looks at that time. */
const SNAPSHOT_SPACING = 8;

type PlayCommit = Extract<LogRecord<Step>, { kind: 'commit' }>;

const isPlayCommit = (record: LogRecord): record is PlayCommit =>
  record.lane === PLAY_LANE && record.kind === 'commit';

const recordsOf = (journal: Journal, pack: Uint8Array): LogRecord[] =>
  upgradeRecords(recordsIn(strFromU8(inflateSync(pack))), journal.upgrades).records;

const stepsIn = (records: readonly LogRecord[]): Step[] =>
  records.filter(isPlayCommit).flatMap(({ steps }) => steps);

/** It stands apart from its caller, since a closure keeps alive all that the closures beside it use. */
const unpackerOf = (journal: Journal, pack: Uint8Array) => (): Step[] => stepsIn(recordsOf(journal, pack));

/** Reads the records between an earlier checkpoint, or the start, and the one that a game was opened from. */
export class EarlierSteps {
  readonly #records: LogRecord[] = [];
  readonly #packer = new Packer();
  readonly #lane: Lane<PlayState, Step>;
  readonly #from: number;
  readonly #to: number;

  constructor(
    private readonly game: Game,
    private readonly checkpoint: Checkpoint<PlayState> | undefined,
  ) {
    this.#lane = new Lane(PLAY_FOLD, checkpoint, SNAPSHOT_SPACING);
    this.#from = checkpoint?.seq ?? 0;
    this.#to = game.journal.checkpoint?.seq ?? 0;
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.#to > this.#from ? this.#records.length / (this.#to - this.#from) : 1;
  }

  /** Takes the next run of lines, in raw DEFLATE. The first and the last may hold records that are not wanted. */
  take(pack: Uint8Array): void {
    const { journal } = this.game;
    const records = recordsOf(journal, pack);
    this.#packer.pack(stepsIn(records), unpackerOf(journal, pack), (packed) => {
      let at = 0;
      for (const record of records) {
        if (isPlayCommit(record)) record.steps = record.steps.map((step) => this.#kept(step, packed[at++]));
        if (record.seq > this.#from && record.seq <= this.#to) this.#add(record);
      }
      // Folding now, while the steps are unpacked, spares the first look at an old step from unpacking all before it.
      void this.#lane.state;
    });
  }

  /** Gives the game all that has been taken. */
  finish(): void {
    this.game.journal.widen({ checkpoint: this.checkpoint, stored: this.#records }, this.#lane);
  }

  #add(record: LogRecord): void {
    // Each line was parsed with its own copy of these words.
    record.campaign = this.#records[0]?.campaign ?? record.campaign;
    if (isPlayCommit(record)) Object.assign(record, { lane: PLAY_LANE, kind: 'commit' });
    if (record.lane === PLAY_LANE) this.#lane.apply(record as LogRecord<Step>);
    this.#records.push(record);
  }

  /** The rulings book and every checkpoint read all the landmarks, so those stay whole. */
  #kept(step: Step, packed: Step = step): Step {
    return isLandmark(step, this.game.disputes) ? step : packed;
  }
}
