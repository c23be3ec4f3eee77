import { dequal } from 'dequal';
import { createContext, untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { DraftContent } from '#shared/prep/drafts';
import { reasonAgainst } from '#shared/util/refusal';
import { autosave } from './autosave.svelte';

export interface DraftStorage {
  read(id: string): DraftContent | undefined;
  /** Null deletes the draft. */
  write(id: string, content: DraftContent | null): void;
}

/** Text that has been typed and not yet accepted, keyed by its form or field. */
export class Drafts {
  /** Whether storage refused a draft, as a campaign from a newer Retcon does. */
  isRefused: boolean = $state(false);
  /** Every draft that has changed since construction, with null for a deleted draft. */
  readonly #changed = new SvelteMap<string, DraftContent | null>();
  #unwritten: string[] = [];

  constructor(private readonly storage: DraftStorage) {}

  get(id: string): DraftContent | undefined {
    return this.#changed.has(id) ? (this.#changed.get(id) ?? undefined) : this.storage.read(id);
  }

  /** Null deletes the draft. A draft that is deleted within a second is never written. */
  set(id: string, content: DraftContent | null): void {
    untrack(() => {
      if (dequal(this.get(id) ?? null, content)) return;
      this.#changed.set(id, content);
      this.#unwritten = this.#unwritten.filter((other) => other !== id);
      if (!dequal(this.storage.read(id) ?? null, content)) this.#unwritten.push(id);
      if (this.#unwritten.length > 0) return autosave.soon(this.#write);
      this.isRefused = false;
      autosave.cancel(this.#write);
    });
  }

  readonly #write = (): void => {
    this.#unwritten = this.#unwritten.filter((id) =>
      reasonAgainst(() => this.storage.write(id, this.#changed.get(id) ?? null)),
    );
    this.isRefused = this.#unwritten.length > 0;
  };
}

/** The open campaign's drafts within its screens, and the app's own outside them. */
export const [getDrafts, setDrafts] = createContext<Drafts>();
