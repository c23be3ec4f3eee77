import { Refusal } from '../util/refusal';
import type { LogRecord } from './records';
import { countReused } from './reuse';

/** One lane as it stood after a commit, so that what came before need not be read. It can always be made again. */
export interface Checkpoint<State = unknown> {
  lane: string;
  /** The commit's record. */
  seq: number;
  /** How many steps stood. */
  count: number;
  state: State;
}

/** An open campaign reads this many of its latest steps when they are wanted, and leaves the rest on disk. */
export const FARTHEST_READ = 200_000;

/** Something needs steps from before the checkpoint that a lane was opened from. */
export class OutOfReach extends Refusal {}

/** Reads a log while keeping `reach` steps in memory, and again with more for as long as a record reaches behind them. */
export async function withEnoughReach<Result>(
  reach: number,
  read: (reach: number) => Promise<Result>,
): Promise<Result> {
  try {
    return await read(reach);
  } catch (error) {
    if (!(error instanceof OutOfReach)) throw error;
    return withEnoughReach(reach * 8, read);
  }
}

/** The lane's latest commit that left at most `most` steps, and that no later record takes anything back from. */
export function settledCommit(
  records: readonly LogRecord[],
  lane: string,
  most: number,
): Omit<Checkpoint, 'state'> | undefined {
  let leastKept = most;
  let earliestTarget = Infinity;
  for (let at = records.length - 1, record; (record = records[at]); at--) {
    if (record.lane !== lane) continue;
    if (record.kind !== 'commit') {
      earliestTarget = Math.min(earliestTarget, record.target);
      continue;
    }
    const count = record.keep + record.steps.length + countReused(record.reuse);
    if (count <= leastKept && record.seq < earliestTarget) return { lane, seq: record.seq, count };
    leastKept = Math.min(leastKept, record.keep);
  }
  return undefined;
}
