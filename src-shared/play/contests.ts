import { z } from 'zod';
import type { Journal } from '../log/journal';
import type { Lane } from '../log/lane';
import { onceFor } from '../memo';
import { refuse } from '../refusal';
import { readReason } from './notes';
import { titleOf, type Step } from './step';

/** Contests have a lane of their own, so that undoing or amending play never takes one back. */
export const CONTEST_LANE = 'contests';

export const motionSchema = z.object({
  type: z.enum(['contest', 'withdraw', 'uphold']),
  step: z.string(),
  title: z.string(),
  /** The record that made it, which orders it against amendments of the same step. */
  seq: z.int(),
  why: z.string(),
  tags: z.array(z.string()),
});
export type Motion = z.infer<typeof motionSchema>;

/** The latest motion on each step, by the step's id. */
type Motions = ReadonlyMap<string, Motion>;

const NO_MOTIONS: Motions = new Map();

const VERBS = { contest: 'Contest', withdraw: 'Withdraw the contest of', uphold: 'Uphold' };

const motionTitle = (motion: Motion | undefined): string | null =>
  motion ? `${VERBS[motion.type]} “${motion.title}”` : null;

export class Docket {
  readonly #lane: Lane<null, Motion>;
  /** Kept beside the lane, since a fold would copy years of motions for each one. */
  readonly #motionsUpTo = onceFor<Motion, Motions>(
    () => new Map(this.#lane.steps.map((motion) => [motion.step, motion])),
  );

  constructor(private readonly journal: Journal) {
    this.#lane = journal.open<null, Motion>(CONTEST_LANE, { initial: null, apply: () => null });
  }

  get motions(): Motions {
    const latest = this.#lane.steps.at(-1);
    return latest ? this.#motionsUpTo(latest) : NO_MOTIONS;
  }

  get undoTitle(): string | null {
    return motionTitle(this.#lane.undoable?.added[0]);
  }

  get redoTitle(): string | null {
    return motionTitle(this.#lane.redoable?.added[0]);
  }

  move(type: Motion['type'], { id, facts }: Step, why: string = '', tags: string[] = []): void {
    const title = titleOf(facts);
    if (type !== 'contest' && this.motions.get(id)?.type !== 'contest')
      refuse(`“${title}” is not contested.`);
    const motion: Motion = { type, step: id, title, seq: this.journal.nextSeq, why: readReason(why), tags };
    this.journal.append(CONTEST_LANE, { kind: 'commit', keep: this.#lane.steps.length, steps: [motion] });
  }

  undo(): void {
    const { seq } = this.#lane.undoable ?? refuse('There is no contest to undo.');
    this.journal.append(CONTEST_LANE, { kind: 'undo', target: seq });
  }

  redo(): void {
    const { seq } = this.#lane.redoable ?? refuse('There is no contest to redo.');
    this.journal.append(CONTEST_LANE, { kind: 'redo', target: seq });
  }
}
