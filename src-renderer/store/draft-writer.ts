import { writeDraft, type Draft } from '../../src-shared/prep/drafts';
import type { Prep } from './prep.svelte';

const PAUSE_MS = 1000;

/** Logs drafts on a pause in the typing, or as the DM leaves a field or the window, and not for every key. */
export class DraftWriter {
  readonly #unwritten = new Map<string, Omit<Draft, 'id'> | null>();
  #waiting = new AbortController();

  constructor(private readonly prep: Prep) {}

  /** With null the draft goes away. */
  soon(id: string, work: Omit<Draft, 'id'> | null): void {
    this.#unwritten.set(id, work);
    this.#waiting.abort();
    const { signal } = (this.#waiting = new AbortController());
    // State cannot change while an element is being taken away, which is when its blur may come.
    const write = (): void => queueMicrotask(() => signal.aborted || this.write());
    setTimeout(write, PAUSE_MS);
    window.addEventListener('blur', write, { capture: true, signal });
  }

  now(id: string, work: Omit<Draft, 'id'> | null): void {
    this.#unwritten.set(id, work);
    this.write();
  }

  write(): void {
    this.#waiting.abort();
    for (const [id, work] of this.#unwritten) this.prep.change((campaign) => writeDraft(campaign, id, work));
    this.#unwritten.clear();
  }
}
