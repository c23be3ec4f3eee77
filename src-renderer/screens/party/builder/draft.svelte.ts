import { withOptional } from '#shared/forms/values';
import type { Undoable } from '#shared/log/edit-lane';
import type { DesignBody } from '#shared/model/design';
import type { Sketch } from '#shared/prep/drafts';
import type { Plan } from '#shared/rules/system/builder';
import type { Drafts } from '../../../ui/drafts.svelte';

interface Version {
  title: string;
  sketch: Sketch;
}

/** An unfinished character or level-up. The latest version is stored as a draft; its undo history is in memory only. */
export class CharacterDraft implements Undoable {
  readonly #blank: Sketch;

  #past: Version[] = $state.raw([]);
  #future: Version[] = $state.raw([]);
  #sketch: Sketch;

  constructor(
    private readonly drafts: Drafts,
    private readonly id: string,
    opening: Plan,
  ) {
    this.#blank = { looks: {}, plan: opening, writing: null };

    this.#sketch = $state.raw(drafts.get(id)?.sketch ?? this.#blank);
  }

  get sketch(): Sketch {
    return this.#sketch;
  }

  get isBlank(): boolean {
    return this.#sketch === this.#blank;
  }

  get undoTitle(): string | null {
    return this.#past.at(-1)?.title ?? null;
  }

  get redoTitle(): string | null {
    return this.#future.at(-1)?.title ?? null;
  }

  #show(sketch: Sketch): void {
    this.#sketch = sketch;
    this.drafts.set(this.id, this.isBlank ? null : { sketch });
  }

  /** A run of changes under one title, as in typing a name, is one undo. */
  #change(title: string, sketch: Sketch): void {
    if (this.undoTitle !== title) this.#past = [...this.#past, { title, sketch: this.#sketch }];
    this.#future = [];
    this.#show(sketch);
  }

  undo(): void {
    const version = this.#past.at(-1);
    if (!version) return;
    this.#past = this.#past.slice(0, -1);
    this.#future = [...this.#future, { ...version, sketch: this.#sketch }];
    this.#show(version.sketch);
  }

  redo(): void {
    const version = this.#future.at(-1);
    if (!version) return;
    this.#future = this.#future.slice(0, -1);
    this.#past = [...this.#past, { ...version, sketch: this.#sketch }];
    this.#show(version.sketch);
  }

  setLook(key: string, text: string): void {
    this.#change(`Change the ${key}`, {
      ...this.#sketch,
      looks: withOptional(this.#sketch.looks, key, text),
    });
  }

  choose({ key, label }: { key: string; label: string }, text: string): void {
    const { plan } = this.#sketch;
    this.#change(`Change ${label}`, {
      ...this.#sketch,
      plan: { ...plan, choices: withOptional(plan.choices, key, text) },
    });
  }

  setPicks(title: string, key: string, designs: DesignBody[]): void {
    const { looks, plan } = this.#sketch;
    this.#change(title, {
      looks,
      plan: { ...plan, picks: { ...plan.picks, [key]: designs } },
      writing: null,
    });
  }

  write(writing: Sketch['writing']): void {
    this.#change(writing ? 'Write a design' : 'Close the design', { ...this.#sketch, writing });
  }

  startAgain(): void {
    this.#change('Start again', this.#blank);
  }

  discard(): void {
    this.drafts.set(this.id, null);
  }
}
