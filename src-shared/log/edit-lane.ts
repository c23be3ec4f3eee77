import { refuse } from '../util/refusal';
import { EditRun } from './edit-run';
import type { Journal } from './journal';
import type { Fold, Lane } from './lane';

/** Anything that Undo and Redo can work on. */
export interface Undoable {
  readonly undoTitle: string | null;
  readonly redoTitle: string | null;
  undo(): void;
  redo(): void;
}

interface TitledEdit {
  title: string;
  /** Set where this edit is undone and redone together with the one before it. */
  continues?: true;
}

/** A lane that only ever gains one edit at a time, each with the title by which Undo calls it. */
export class EditLane<State, Edit extends TitledEdit> implements Undoable {
  readonly #lane: Lane<State, Edit>;

  constructor(
    private readonly journal: Journal,
    readonly name: string,
    fold: Fold<State, Edit>,
  ) {
    this.#lane = journal.open(name, fold);
  }

  get state(): State {
    return this.#lane.state;
  }

  get edits(): readonly Edit[] {
    return this.#lane.steps;
  }

  get undoTitle(): string | null {
    return this.#lane.undoable?.added[0]?.title ?? null;
  }

  get redoTitle(): string | null {
    return this.#lane.redoable?.added[0]?.title ?? null;
  }

  /** An id that nothing in the campaign has had. `nth` tells apart those that one edit makes. */
  newId(nth: number = 0): string {
    return `p${this.journal.nextSeq}.${nth}`;
  }

  commit(edit: Edit): void {
    const continues = EditRun.continuedBy(this.name, this.journal.nextSeq, this.#lane.undoable?.seq);
    const steps = [continues ? { ...edit, continues } : edit];
    this.journal.append(this.name, { kind: 'commit', keep: this.edits.length, steps });
  }

  undo(): void {
    do {
      const { seq } = this.#lane.undoable ?? refuse('There is nothing to undo here.');
      this.journal.append(this.name, { kind: 'undo', target: seq });
    } while (this.#lane.redoable?.added[0]?.continues);
  }

  redo(): void {
    do {
      const { seq } = this.#lane.redoable ?? refuse('There is nothing to redo here.');
      this.journal.append(this.name, { kind: 'redo', target: seq });
    } while (this.#lane.redoable?.added[0]?.continues);
  }
}
