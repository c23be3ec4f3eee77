import { refuse } from '../refusal';
import type { Change } from './records';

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

/** The most steps that an undo or a look into the past has to fold again. */
export const SNAPSHOT_INTERVAL = 32;

/** The steps that stand in one lane after its commits, undos and redos, and the state that they fold to. */
export class Lane<State, Step> {
  readonly #fold: Fold<State, Step>;
  readonly #steps: Step[] = [];
  readonly #done: Commit<Step>[] = [];
  readonly #undone: Commit<Step>[] = [];
  /** Entry n is the state after n × SNAPSHOT_INTERVAL steps. */
  readonly #snapshots: State[];
  #latest: { count: number; state: State } | null = null;

  constructor(fold: Fold<State, Step>) {
    this.#fold = fold;
    this.#snapshots = [fold.initial];
  }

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

  stateAfter(count: number): State {
    const slot = Math.min(Math.floor(count / SNAPSHOT_INTERVAL), this.#snapshots.length - 1);
    let from = { count: slot * SNAPSHOT_INTERVAL, state: this.#snapshots[slot] ?? this.#fold.initial };
    if (this.#latest && this.#latest.count <= count && this.#latest.count > from.count) from = this.#latest;

    let { state, count: folded } = from;
    for (const step of this.#steps.slice(folded, count)) {
      state = this.#fold.apply(state, step);
      if (++folded === this.#snapshots.length * SNAPSHOT_INTERVAL) this.#snapshots.push(state);
    }
    return state;
  }

  apply(record: Change<Step> & { seq: number }): void {
    if (record.kind === 'commit') {
      const { seq, keep, steps: added } = record;
      if (keep > this.#steps.length)
        refuse(`Record ${seq} keeps ${keep} steps, but there are ${this.#steps.length}.`);
      this.#done.push({ seq, keep, added, replaced: this.#replaceTail(keep, added) });
      this.#undone.length = 0;
      return;
    }
    const undoing = record.kind === 'undo';
    const [from, to] = undoing ? [this.#done, this.#undone] : [this.#undone, this.#done];
    const commit = from.at(-1);
    if (commit?.seq !== record.target) {
      refuse(`Record ${record.seq} would ${record.kind} record ${record.target}, which is not next in line.`);
    }
    from.pop();
    to.push(commit);
    this.#replaceTail(commit.keep, undoing ? commit.replaced : commit.added);
  }

  #replaceTail(keep: number, tail: readonly Step[]): Step[] {
    const replaced = this.#steps.splice(keep);
    for (const step of tail) this.#steps.push(step);
    this.#snapshots.splice(Math.floor(keep / SNAPSHOT_INTERVAL) + 1);
    if (this.#latest && this.#latest.count > keep) this.#latest = null;
    return replaced;
  }
}
