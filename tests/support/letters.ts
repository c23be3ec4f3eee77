import type { Fold } from '#shared/log/lane';

/** The smallest thing that a log can hold: each step is a letter, and the state is the word so far. */
export const LETTERS: Fold<string, string> = { initial: '', apply: (word, letter) => word + letter };

export const commit = (keep: number, letters: string) => ({
  kind: 'commit' as const,
  keep,
  steps: [...letters],
});
export const undo = (target: number) => ({ kind: 'undo' as const, target });
export const redo = (target: number) => ({ kind: 'redo' as const, target });
