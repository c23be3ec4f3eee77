import { z } from 'zod';
import { readReason } from '../features/campaign/notes';
import type { Journal } from '../log/journal';
import type { Lane } from '../log/lane';
import { titleOf } from '../rules/facts';
import { onceFor } from '../util/memo';
import { refuse } from '../util/refusal';
import type { Step } from './step';

/** Contests have a lane of their own, so that undoing or amending play never takes one back. */
export const CONTEST_LANE = 'contests';

export const disputeEventSchema = z.object({
  type: z.enum(['contest', 'withdraw', 'uphold']),
  step: z.string(),
  title: z.string(),
  /** The record that made the event, which orders it against amendments of the same step. */
  seq: z.int(),
  why: z.string(),
  tags: z.array(z.string()),
});
export type DisputeEvent = z.infer<typeof disputeEventSchema>;

/** The latest dispute event of each step, by the step's id. */
type LatestEvents = ReadonlyMap<string, DisputeEvent>;

const NO_EVENTS: LatestEvents = new Map();

const VERBS = { contest: 'Contest', withdraw: 'Withdraw the contest of', uphold: 'Uphold' };

const eventTitle = (dispute: DisputeEvent | undefined): string | null =>
  dispute ? `${VERBS[dispute.type]} “${dispute.title}”` : null;

export class Disputes {
  readonly #lane: Lane<null, DisputeEvent>;
  /** The latest events are kept beside the lane, since a fold would copy years of them for each new one. */
  readonly #latestUpTo = onceFor<DisputeEvent, LatestEvents>(
    () => new Map(this.#lane.steps.map((dispute) => [dispute.step, dispute])),
  );

  constructor(private readonly journal: Journal) {
    this.#lane = journal.open<null, DisputeEvent>(CONTEST_LANE, { initial: null, apply: () => null });
  }

  get latestEvents(): LatestEvents {
    const latest = this.#lane.steps.at(-1);
    return latest ? this.#latestUpTo(latest) : NO_EVENTS;
  }

  get undoTitle(): string | null {
    return eventTitle(this.#lane.undoable?.added[0]);
  }

  get redoTitle(): string | null {
    return eventTitle(this.#lane.redoable?.added[0]);
  }

  move(type: DisputeEvent['type'], { id, facts }: Step, why: string = '', tags: string[] = []): void {
    const title = titleOf(facts);
    if (type !== 'contest' && this.latestEvents.get(id)?.type !== 'contest')
      refuse(`“${title}” is not contested.`);
    const dispute: DisputeEvent = {
      type,
      step: id,
      title,
      seq: this.journal.nextSeq,
      why: readReason(why),
      tags,
    };
    this.journal.append(CONTEST_LANE, { kind: 'commit', keep: this.#lane.steps.length, steps: [dispute] });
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
