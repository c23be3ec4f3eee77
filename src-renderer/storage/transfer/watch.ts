/** How the DM follows a long piece of work, and stops it. */
export interface Watch {
  signal: AbortSignal;
  /** From 0 to 1. */
  onprogress(share: number): void;
}
