export type SaveStatus =
  { kind: 'saved' } | { kind: 'saving' } | { kind: 'failed'; error: unknown; waiting: number };

const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;

/** Writes items in order. An item leaves the queue only once its write has committed, and a failed write is retried. */
export class WriteQueue<Item> {
  readonly #waiting: Item[] = [];
  #writing: Promise<void> | null = null;
  #failures = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly write: (items: readonly Item[]) => Promise<void>,
    private readonly report: (status: SaveStatus) => void,
  ) {}

  /** The items that have not reached the disk yet. */
  get waiting(): readonly Item[] {
    return this.#waiting;
  }

  add(item: Item): void {
    this.#waiting.push(item);
    if (this.#failures === 0) this.report({ kind: 'saving' });
    void this.flush();
  }

  /** Resolves once everything is written or a write has failed. */
  flush(): Promise<void> {
    if (this.#waiting.length > 0) this.#writing ??= this.#drain();
    return this.#writing ?? Promise.resolve();
  }

  async #drain(): Promise<void> {
    clearTimeout(this.#retry);
    try {
      while (this.#waiting.length > 0) {
        const batch = [...this.#waiting];
        await this.write(batch);
        this.#waiting.splice(0, batch.length);
      }
      this.#failures = 0;
      this.report({ kind: 'saved' });
    } catch (error) {
      this.#retry = setTimeout(
        () => void this.flush(),
        Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++),
      );
      this.report({ kind: 'failed', error, waiting: this.#waiting.length });
    } finally {
      this.#writing = null;
    }
  }
}
