export const NEWLINE = 0x0a;

/** Cuts a stream's chunks into lines, without their line feeds. Null stands for a line that is too long to gather. */
export class LineSplitter {
  #begun: Buffer[] = [];
  #length = 0;

  constructor(private readonly mostBytes: number) {}

  /** Whether the line that has begun is too long already. */
  get isOverlong(): boolean {
    return this.#length > this.mostBytes;
  }

  /** What has come since the last line feed. */
  get rest(): Buffer | null {
    if (this.isOverlong) return null;
    return (this.#begun.length === 1 && this.#begun[0]) || Buffer.concat(this.#begun);
  }

  /** The lines that end in this chunk. */
  take(chunk: Buffer): (Buffer | null)[] {
    const lines: (Buffer | null)[] = [];
    let from = 0;
    for (let to; (to = chunk.indexOf(NEWLINE, from)) >= 0; from = to + 1) {
      this.#gather(chunk.subarray(from, to));
      lines.push(this.rest);
      this.#begun = [];
      this.#length = 0;
    }
    this.#gather(chunk.subarray(from));
    return lines;
  }

  #gather(part: Buffer): void {
    this.#length += part.length;
    if (!this.isOverlong) this.#begun.push(part);
  }
}
