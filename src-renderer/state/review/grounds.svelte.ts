import { z } from 'zod';
import { readReason, readTags } from '#shared/features/campaign/notes';
import { attempt } from '#shared/util/refusal';
import type { FormOptions } from '../../ui/form-draft.svelte';

/** The fields of a reason and its tags that are autosaved. */
export const GROUNDS_DRAFT: FormOptions<Grounds> = {
  keys: ['why', 'typedTags'],
  schemas: { typedTags: z.string().nullable() },
};

/** A reason and tags for the rulings book, as they are being typed. */
export class Grounds {
  why: string = $state('');
  /** Null until the DM types, so that suggested tags can follow the edit. */
  typedTags: string | null = $state(null);

  constructor(private readonly suggested: () => readonly string[] = () => []) {}

  get tagsText(): string {
    return this.typedTags ?? this.suggested().join(', ');
  }

  set tagsText(text: string) {
    this.typedTags = text;
  }

  get tags(): string[] {
    const tags = attempt(() => readTags(this.tagsText));
    return tags.kind === 'value' ? tags.value : [];
  }

  /** Passes the reason and the tags to `work`, or returns what is wrong with them. */
  use(work: (why: string, tags: string[]) => string | null): string | null {
    const outcome = attempt(() => work(readReason(this.why), readTags(this.tagsText)));
    return outcome.kind === 'value' ? outcome.value : outcome.reason;
  }
}
