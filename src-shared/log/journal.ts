/** The log: a campaign's append-only records, in lanes that each have their own undo. This folder knows no game. */

import { refuse } from '../util/refusal';
import type { Checkpoint } from './checkpoint';
import { Lane, type Fold } from './lane';
import { FORMAT, type Change, type LogRecord } from './records';
import { upgradeRecords, type Upgrade } from './upgrade';

/** The records that are read of a campaign: all but those that the checkpoint stands in for. */
export interface LoadedRecords {
  stored?: readonly LogRecord[];
  checkpoint?: Checkpoint;
}

export interface JournalOptions extends LoadedRecords {
  campaign: string;
  /** Needed wherever the records may be of an older format. */
  upgrades?: readonly Upgrade[];
  now(): number;
  /** Called with each new record, in order, so that it can be stored. */
  onAppend?(record: LogRecord): void;
}

/** One campaign's records, across all of its lanes. It only ever grows. */
export class Journal {
  readonly #options: Omit<JournalOptions, keyof LoadedRecords>;
  readonly #lanes = new Map<string, Lane<unknown, unknown>>();
  #records: LogRecord[] = [];
  #checkpoint: Checkpoint | undefined;
  #lastSeq: number;
  #readOnly: string | null = null;

  constructor({ stored = [], checkpoint, ...options }: JournalOptions) {
    this.#options = options;
    this.#checkpoint = checkpoint;
    this.#lastSeq = checkpoint?.seq ?? 0;
    this.take(stored);
  }

  /** The campaign's id. */
  get campaign(): string {
    return this.#options.campaign;
  }

  /** The records that are in memory, in order. Without a checkpoint, that is all of them. */
  get records(): readonly LogRecord[] {
    return this.#records;
  }

  get checkpoint(): Checkpoint | undefined {
    return this.#checkpoint;
  }

  /** Why nothing may be appended, where a newer Retcon has written to this log. */
  get readOnly(): string | null {
    return this.#readOnly;
  }

  get upgrades(): JournalOptions['upgrades'] {
    return this.#options.upgrades;
  }

  get nextSeq(): number {
    return this.#lastSeq + 1;
  }

  /** A record from after the checkpoint. */
  recordAt(seq: number): LogRecord | undefined {
    return seq > (this.#checkpoint?.seq ?? 0)
      ? this.#records[this.#records.length + seq - this.nextSeq]
      : undefined;
  }

  /** Rebuilds a lane from its records and keeps it current from then on. */
  open<State, Step>(name: string, fold: Fold<State, Step>): Lane<State, Step> {
    const lane = this.rebuild(name, fold);
    this.#lanes.set(name, lane);
    return lane;
  }

  /** Builds a lane from the records so far. Later records do not update it. */
  rebuild<State, Step>(name: string, fold: Fold<State, Step>): Lane<State, Step> {
    const checkpoint = this.#checkpoint?.lane === name ? (this.#checkpoint as Checkpoint<State>) : undefined;
    const lane = new Lane(fold, checkpoint);
    for (const record of this.#records) {
      if (record.lane === name) lane.apply(record as LogRecord<Step>);
    }
    return lane;
  }

  /** Applies further records that are already stored. */
  take(stored: readonly LogRecord[]): void {
    if (this.#readOnly) return;
    const { records, readOnly } = upgradeRecords(stored, this.#options.upgrades);
    const start = this.#checkpoint?.seq ?? 0;
    for (const record of records) {
      if (record.seq <= start && this.#lastSeq === start) this.#records.push(record);
      else if (record.seq === this.nextSeq) this.#add(record);
      else refuse(`Record ${this.nextSeq} is missing: record ${record.seq} stands in its place.`);
    }
    this.#readOnly = readOnly;
  }

  append(lane: string, change: Change<unknown>): void {
    if (this.#readOnly) refuse(this.#readOnly);
    const { campaign } = this.#options;
    const record = { campaign, seq: this.nextSeq, lane, at: this.#options.now(), format: FORMAT, ...change };
    this.#add(record);
    this.#options.onAppend?.(record);
  }

  /** Moves the start up to a later checkpoint, and drops the records that it stands in for. */
  narrow(checkpoint: Checkpoint): void {
    const { lane, seq } = checkpoint;
    this.#lanes.get(lane)?.narrowTo(checkpoint);
    this.#records = this.#records.filter((record) => record.seq > seq || record.lane !== lane);
    this.#checkpoint = checkpoint;
  }

  /**
   * Moves the start back to an earlier checkpoint, or to none. `stored` has the records in between, and `begun` is a lane
   * that has applied those of the checkpoint's lane.
   */
  widen<State, Step>({ stored = [], checkpoint }: LoadedRecords, begun: Lane<State, Step>): void {
    if (!this.#checkpoint) return;
    const { lane: name, seq } = this.#checkpoint;
    const start = checkpoint?.seq ?? 0;
    const wider = new Journal({ ...this.#options, checkpoint });
    wider.take(this.#records.filter((record) => record.seq <= start));
    wider.take(stored.filter((record) => record.seq > start && record.seq <= seq));
    wider.take(this.#records.filter((record) => record.seq > seq));
    for (const record of this.#records)
      if (record.lane === name && record.seq > seq) begun.apply(record as LogRecord<Step>);
    this.#lanes.get(name)?.widenTo(begun);
    this.#records = wider.#records;
    this.#checkpoint = checkpoint;
  }

  #add(record: LogRecord): void {
    this.#lanes.get(record.lane)?.apply(record);
    this.#records.push(record);
    this.#lastSeq = record.seq;
  }
}
