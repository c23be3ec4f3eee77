import { noDice, type DiceSource } from '../dice/rolls';
import type { Journal } from '../log/journal';
import type { Commit, Lane } from '../log/lane';
import { refuse, type Refused } from '../refusal';
import { redecide, rerun, type Rerun } from './amend';
import type { Command } from './commands';
import { decide, type Decision } from './decide';
import { turnStampOf } from './fight';
import type { AnswerSource } from './questions';
import type { PlayState } from './state';
import { PLAY_FOLD, PLAY_LANE, titleOf, type Step } from './step';
import type { RuleSystem } from './system';

export interface Amendment extends Rerun {
  kind: 'amendment';
  keep: number;
}

function commitTitle({ added, replaced }: Commit<Step>): string {
  const [first] = replaced.length > 0 ? replaced : added;
  const title = titleOf(first?.facts ?? []);
  return replaced.length > 0 ? `Amend “${title}”` : title;
}

/** A campaign in play: its system, and the play lane of its journal. */
export class Game {
  readonly #lane: Lane<PlayState, Step>;

  constructor(
    readonly system: RuleSystem,
    readonly journal: Journal,
  ) {
    this.#lane = journal.open(PLAY_LANE, PLAY_FOLD);
  }

  get state(): PlayState {
    return this.#lane.state;
  }

  get steps(): readonly Step[] {
    return this.#lane.steps;
  }

  stateAfter(count: number): PlayState {
    return this.#lane.stateAfter(count);
  }

  /** What undo would take back. The step that founded the campaign stays. */
  get undoTitle(): string | null {
    const commit = this.#lane.undoable;
    return commit && commit.keep > 0 ? commitTitle(commit) : null;
  }

  get redoTitle(): string | null {
    const commit = this.#lane.redoable;
    return commit ? commitTitle(commit) : null;
  }

  get #nextId(): string {
    return `s${this.journal.nextSeq}`;
  }

  /** What a command would do now. Nothing is written. */
  decide(command: Command, dice: DiceSource = noDice, answers?: AnswerSource): Decision {
    const { state } = this;
    const turn = turnStampOf(state);
    return decide(this.system, state, this.#nextId, turn ? { ...command, turn } : command, dice, answers);
  }

  commit(step: Step): void {
    this.journal.append(PLAY_LANE, { kind: 'commit', keep: this.steps.length, steps: [step] });
  }

  play(command: Command, dice: DiceSource = noDice, answers?: AnswerSource): Decision {
    const decision = this.decide(command, dice, answers);
    if (decision.kind === 'step') this.commit(decision.step);
    return decision;
  }

  /** What replacing the step at `index` would lead to. Nothing is written. */
  previewAmendment(
    index: number,
    command: Command,
    replacing: DiceSource,
    fresh: DiceSource,
    answers?: AnswerSource,
  ): Amendment | Refused {
    const original = this.steps[index];
    if (!original || index === 0)
      return { kind: 'refusal', reason: 'That step cannot be amended.', overrulable: false };
    const before = this.stateAfter(index);
    const turn = turnStampOf(before);
    const decision = redecide(
      this.system,
      before,
      original,
      turn ? { ...command, turn } : command,
      { replacing, fresh },
      answers,
    );
    if (decision.kind === 'refusal') return decision;
    if (decision.kind === 'question')
      return { kind: 'refusal', reason: 'It needs more dice.', overrulable: false };
    const after = PLAY_FOLD.apply(before, decision.step);
    const { steps, report } = rerun(this.system, after, this.steps.slice(index + 1), this.#nextId, fresh);
    return { kind: 'amendment', keep: index, steps: [decision.step, ...steps], report };
  }

  amend({ keep, steps }: Amendment): void {
    this.journal.append(PLAY_LANE, { kind: 'commit', keep, steps });
  }

  undo(): void {
    const commit = this.#lane.undoable;
    if (!commit || commit.keep === 0) refuse('There is nothing to undo.');
    this.journal.append(PLAY_LANE, { kind: 'undo', target: commit.seq });
  }

  redo(): void {
    const commit = this.#lane.redoable ?? refuse('There is nothing to redo.');
    this.journal.append(PLAY_LANE, { kind: 'redo', target: commit.seq });
  }
}
