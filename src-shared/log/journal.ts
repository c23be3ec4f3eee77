import { refuse } from '../refusal';
import { Lane, type Fold } from './lane';
import { FORMAT, type Change, type LogRecord } from './records';
import { upgradeRecords } from './upgrade';

export interface JournalOptions {
  campaign: string;
  stored?: readonly LogRecord[];
  now(): number;
  /** Called with each new record, in order, so that it can be stored. */
  onAppend?(record: LogRecord): void;
}

/** One campaign's records, across all of its lanes. It only ever grows. */
export class Journal {
  readonly readOnly: string | null;
  readonly #options: JournalOptions;
  readonly #records: LogRecord[];
  readonly #lanes = new Map<string, Lane<unknown, unknown>>();

  constructor(options: JournalOptions) {
    const { records, readOnly } = upgradeRecords(options.stored ?? []);
    records.forEach(({ seq }, index) => {
      if (seq !== index + 1) refuse(`Record ${index + 1} is missing: record ${seq} stands in its place.`);
    });
    this.#options = options;
    this.#records = records;
    this.readOnly = readOnly;
  }

  get records(): readonly LogRecord[] {
    return this.#records;
  }

  get nextSeq(): number {
    return this.#records.length + 1;
  }

  /** Rebuilds a lane from its records and keeps it current from then on. */
  open<State, Step>(name: string, fold: Fold<State, Step>): Lane<State, Step> {
    const lane = new Lane(fold);
    for (const record of this.#records) {
      if (record.lane === name) lane.apply(record as LogRecord<Step>);
    }
    this.#lanes.set(name, lane);
    return lane;
  }

  append(lane: string, change: Change<unknown>): void {
    if (this.readOnly) refuse(this.readOnly);
    const { campaign } = this.#options;
    const record = { campaign, seq: this.nextSeq, lane, at: this.#options.now(), format: FORMAT, ...change };
    this.#lanes.get(lane)?.apply(record);
    this.#records.push(record);
    this.#options.onAppend?.(record);
  }
}
