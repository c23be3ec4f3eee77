let current: EditRun | null = null;

/** The edits that one stretch of typing makes. Each is stored at once, and Undo takes them all back together. */
export class EditRun {
  /** The number of the run's latest record, in each lane that it has written to. */
  readonly #latest = new Map<string, number>();

  /** Every edit that `work` commits belongs to this run. */
  static during<Result>(run: EditRun, work: () => Result): Result {
    const outer = current;
    current = run;
    try {
      return work();
    } finally {
      current = outer;
    }
  }

  /** Notes a new record, and gives whether it continues a run. Any other edit in between ends the run. */
  static continuedBy(lane: string, seq: number, seqBefore: number | undefined): boolean {
    if (!current) return false;
    const continues = seqBefore !== undefined && current.#latest.get(lane) === seqBefore;
    current.#latest.set(lane, seq);
    return continues;
  }
}
