/** Progress reporting and cancellation for a long piece of work. */
export interface Progress {
  signal: AbortSignal;
  /** From 0 to 1. */
  onprogress(share: number): void;
}
