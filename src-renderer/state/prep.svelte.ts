import type { Campaign } from '#shared/prep/binder';
import { readDraft, writeDraft } from '#shared/prep/drafts';
import { reasonAgainst } from '#shared/util/refusal';
import { Drafts } from '../ui/drafts.svelte';

/** The campaign's prep documents, made reactive apart from play, so that neither ever redraws the other. */
export class Prep {
  #revision: number = $state(0);
  /** Nothing but its own form shows a draft, so writing one redraws no screen. */
  readonly drafts = new Drafts({
    read: (id) => readDraft(this.source, id),
    write: (id, content) => writeDraft(this.source, id, content),
  });

  constructor(private readonly source: Campaign) {}

  /** Whoever reads a document through this runs again whenever prep changes. */
  get campaign(): Campaign {
    void this.#revision;
    return this.source;
  }

  /** Gives the reason where it could not, or null. What it stores must be plain data, not a `$state` proxy. */
  change(work: (campaign: Campaign) => void): string | null {
    const reason = reasonAgainst(() => work(this.source));
    if (reason === null) this.#revision++;
    return reason;
  }
}
