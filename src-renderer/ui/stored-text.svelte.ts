import { onDestroy, untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { EditRun } from '#shared/log/edit-run';
import { autosave } from './autosave.svelte';
import { getDrafts, type Drafts } from './drafts.svelte';

export interface StoredTextOptions {
  /** Identifies the object and its field within the campaign, as the key of the draft. */
  id(): string;
  /** The text as it is stored. */
  value(): string;
  /** Returns the problem, or null. */
  save(text: string): string | null;
  /**
   * For text that does harm while it is half typed, such as a map's size, or that makes a step of play. It is a draft
   * until the DM presses Enter or leaves the field.
   */
  onLeaving?: boolean;
}

/**
 * A field that edits something stored. It saves while the DM types, as one undo step. Text that cannot be saved stays
 * in the field as a draft. Make it as the component is made, bind the field to `text`, and attach `watch`.
 */
export class StoredText {
  /** What the field holds while the DM is in it, since saving may tidy the stored text. */
  #typing: { id: string; text: string } | null = $state.raw(null);
  #isUnsaved = false;
  #isGone = false;
  #run = new EditRun();
  readonly #drafts: Drafts = getDrafts();

  constructor(private readonly options: StoredTextOptions) {
    onDestroy(() => {
      this.#isGone = true;
      // State cannot change while an element is being removed.
      queueMicrotask(this.#finish);
    });
  }

  get #id(): string {
    return `field ${this.options.id()}`;
  }

  get #draft(): { text: string; problem?: string } | undefined {
    return this.#drafts.get(this.#id)?.field;
  }

  get isTyping(): boolean {
    return this.#typing?.id === this.#id;
  }

  get text(): string {
    return (this.isTyping ? this.#typing : this.#draft)?.text ?? this.options.value();
  }

  set text(text: string) {
    autosave.typingIn(this.#finish);
    if (!this.isTyping) this.#finish();
    this.#typing = { id: this.#id, text };
    this.#isUnsaved = true;
    autosave.soon(this.#saveSoFar);
  }

  /** Whether the field holds a draft that was never passed to `save`, as after a crash. */
  get isUntried(): boolean {
    return this.#draft !== undefined && this.#draft.problem === undefined && !this.isTyping;
  }

  /** Why the field differs from what is stored, while it does. */
  get problem(): string | null {
    return this.isUntried ? 'This is not applied yet.' : (this.#draft?.problem ?? null);
  }

  /** Applies what the field holds, and returns whether it was accepted. */
  apply(): boolean {
    const draft = this.#draft;
    if (draft && !this.isTyping) this.#typing = { id: this.#id, text: draft.text };
    this.#finish();
    return this.problem === null;
  }

  /** Goes back to the stored text. */
  discard(): void {
    this.#stopTyping();
    this.#drafts.set(this.#id, null);
  }

  /** Attach it to the field, or to an element around it. */
  readonly watch: Attachment<HTMLElement> = (element) => {
    const listening = new AbortController();
    const { signal } = listening;
    // A blur can come while the element is being removed, when state cannot change.
    element.addEventListener('focusout', () => queueMicrotask(this.#finish), { signal });
    element.addEventListener(
      'keydown',
      ({ key, target }) => {
        if (key === 'Enter' && target instanceof HTMLInputElement) this.apply();
        if (key === 'Escape') this.#finish();
      },
      { signal },
    );
    // A press on a map can close the form before the field loses the focus.
    window.addEventListener(
      'pointerdown',
      ({ target }) => element.contains(target as Node) || this.#finish(),
      { signal, capture: true },
    );
    return () => listening.abort();
  };

  /** Drops the draft when the stored value changes from elsewhere, as by an undo or a nearby button. */
  followValue(): this {
    let last = untrack(() => ({ id: this.#id, value: this.options.value() }));

    $effect(() => {
      const now = { id: this.#id, value: this.options.value() };
      const isChanged = now.id === last.id && now.value !== last.value;
      if (isChanged && !this.isTyping) this.#drafts.set(now.id, null);
      last = now;
    });
    return this;
  }

  readonly #saveSoFar = (): void => {
    if (this.#isUnsaved) this.#store(!this.options.onLeaving);
  };

  readonly #finish = (): void => {
    if (!this.#typing) return;
    if (this.#isUnsaved || this.#drafts.get(this.#typing.id)) this.#store(true);
    this.#stopTyping();
  };

  #stopTyping(): void {
    this.#typing = null;
    this.#isUnsaved = false;
    this.#run = new EditRun();
    autosave.cancel(this.#saveSoFar);
  }

  #store(isWanted: boolean): void {
    if (!this.#typing) return;
    const { id, text } = this.#typing;
    this.#isUnsaved = false;
    // Once the field has gone or shows something else, `save` would write to the wrong thing.
    if (this.#isGone || id !== this.#id) return this.#drafts.set(id, { field: { text } });
    if (text === this.options.value()) return this.#drafts.set(id, null);
    if (!isWanted) return this.#drafts.set(id, { field: { text } });
    const problem = EditRun.during(this.#run, () => this.options.save(text));
    this.#drafts.set(id, problem === null ? null : { field: { text, problem } });
  }
}
