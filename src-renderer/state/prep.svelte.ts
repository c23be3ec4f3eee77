import type { Campaign } from '#shared/prep/binder';
import { readDraft, writeDraft } from '#shared/prep/drafts';
import { reasonAgainst } from '#shared/util/refusal';
import { Drafts } from '../ui/drafts.svelte';

/** The campaign's prep documents, made reactive separately from play, so that a change to one never redraws the other. */
export class Prep {
  #revision: number = $state(0);
  /** Writing a draft leaves the revision alone, since only the draft's own form shows it. */
  readonly drafts = new Drafts({
    read: (id) => readDraft(this.source, id),
    write: (id, content) => writeDraft(this.source, id, content),
  });

  constructor(private readonly source: Campaign) {}

  /** Code that reads a document through this getter runs again whenever prep changes. */
  get campaign(): Campaign {
    void this.#revision;
    return this.source;
  }

  /** Returns the reason for a refusal, or null. `work` must store plain data, not a `$state` proxy. */
  change(work: (campaign: Campaign) => void): string | null {
    const reason = reasonAgainst(() => work(this.source));
    if (reason === null) this.#revision++;
    return reason;
  }
}
