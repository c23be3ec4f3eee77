import { refuse } from '../util/refusal';
import { OutOfReach, type Checkpoint } from './checkpoint';
import type { Change } from './records';
import { stepsOf } from './reuse';

export interface Fold<State, Step> {
  initial: State;
  apply(state: State, step: Step): State;
}

export interface Commit<Step> {
  seq: number;
  keep: number;
  added: readonly Step[];
  replaced: readonly Step[];
}

type Start<State> = Omit<Checkpoint<State>, 'lane'>;
type Numbered<Step> = Change<Step> & { seq: number };

/** The most steps that an undo or a look into the past has to fold again. */
export const SNAPSHOT_INTERVAL = 32;

const NO_STEPS: readonly never[] = [];

/** The steps that stand in one lane after its commits, undos and redos, and the state that they fold to. */
export class Lane<State, Step> {
  readonly #fold: Fold<State, Step>;
  readonly #interval: number;
  #start: Start<State>;
  #steps: Step[];
  #done: Commit<Step>[] = [];
  #undone: Commit<Step>[] = [];
  /** Entry n is the state after n × SNAPSHOT_INTERVAL steps, where that has been worked out. */
  #snapshots: (State | undefined)[] = [];
  #latest: { count: number; state: State } | null = null;

  /** With a `spacing`, only one in so many snapshots is kept. */
  constructor(fold: Fold<State, Step>, start?: Start<State>, spacing: number = 1) {
    this.#fold = fold;
    this.#interval = spacing * SNAPSHOT_INTERVAL;
    this.#start = start ?? { seq: 0, count: 0, state: fold.initial };
    this.#steps = new Array<Step>(this.first);
  }

  /** The index of the first step that is in memory. */
  get first(): number {
    return this.#start.count;
  }

  /** The array has holes before `first`, so that a step has the same index however much has been read. */
  get steps(): readonly Step[] {
    return this.#steps;
  }

  get state(): State {
    const state = this.stateAfter(this.#steps.length);
    this.#latest = { count: this.#steps.length, state };
    return state;
  }

  get undoable(): Commit<Step> | undefined {
    return this.#done.at(-1);
  }

  get redoable(): Commit<Step> | undefined {
    return this.#undone.at(-1);
  }

  /** How many undos in a row the records in memory allow. */
  get depth(): number {
    return this.#done.length;
  }

  stateAfter(count: number): State {
    if (count < this.first) throw new OutOfReach(`Step ${count} has not been read yet.`);
    let { state, count: folded } = this.#nearestTo(count);
    for (const step of this.#steps.slice(folded, count)) {
      state = this.#fold.apply(state, step);
      if (++folded % this.#interval === 0) this.#snapshots[folded / SNAPSHOT_INTERVAL] = state;
    }
    return state;
  }

  apply(record: Numbered<Step>): void {
    if (record.kind === 'commit') {
      const { seq, keep } = record;
      if (keep > this.#steps.length)
        refuse(`Record ${seq} keeps ${keep} steps, but there are ${this.#steps.length}.`);
      if (keep < this.first) throw new OutOfReach(`Step ${keep + 1} has not been read yet.`);
      const added = stepsOf(record, this.#steps);
      this.#done.push({ seq, keep, added, replaced: this.#replaceTail(keep, added) });
      this.#undone.length = 0;
      return;
    }
    const undoing = record.kind === 'undo';
    const [from, to] = undoing ? [this.#done, this.#undone] : [this.#undone, this.#done];
    const commit = from.at(-1);
    if (!commit && undoing && this.#start.seq > 0)
      throw new OutOfReach(`Record ${record.target} has not been read yet.`);
    if (commit?.seq !== record.target) {
      refuse(`Record ${record.seq} would ${record.kind} record ${record.target}, which is not next in line.`);
    }
    from.pop();
    to.push(commit);
    this.#replaceTail(commit.keep, undoing ? commit.replaced : commit.added);
  }

  /** Takes over the steps of the same lane, opened from further back. The states that either has worked out hold. */
  widenTo(wider: Lane<State, Step>): void {
    this.#start = wider.#start;
    this.#steps = wider.#steps;
    this.#done = wider.#done;
    this.#undone = wider.#undone;
    wider.#snapshots.forEach((state, slot) => (this.#snapshots[slot] ??= state));
  }

  /** Drops the steps that a later checkpoint stands in for. The states already worked out after it still hold. */
  narrowTo(start: Start<State>): void {
    (this.#steps as unknown[]).fill(undefined, this.first, start.count);
    this.#snapshots.fill(undefined, this.first / SNAPSHOT_INTERVAL, start.count / SNAPSHOT_INTERVAL);
    this.#start = start;
    this.#done = this.#done.filter(({ seq }) => seq > start.seq);
    if (this.#latest && this.#latest.count < start.count) this.#latest = null;
  }

  #nearestTo(count: number): { count: number; state: State } {
    const known = this.#latest && this.#latest.count <= count ? this.#latest : this.#start;
    for (let slot = Math.floor(count / SNAPSHOT_INTERVAL); slot * SNAPSHOT_INTERVAL > known.count; slot--) {
      const state = this.#snapshots[slot];
      if (state !== undefined) return { count: slot * SNAPSHOT_INTERVAL, state };
    }
    return known;
  }

  #replaceTail(keep: number, tail: readonly Step[]): readonly Step[] {
    if (keep === this.#steps.length) {
      for (const step of tail) this.#steps.push(step);
      return NO_STEPS;
    }
    const replaced = this.#steps.splice(keep);
    for (const step of tail) this.#steps.push(step);
    this.#snapshots.splice(Math.floor(keep / SNAPSHOT_INTERVAL) + 1);
    if (this.#latest && this.#latest.count > keep) this.#latest = null;
    return replaced;
  }
}
