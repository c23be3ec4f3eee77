import type { DiceSource } from '../dice/die';
import { noDice } from '../dice/rolls';
import { FARTHEST_READ } from '../log/checkpoint';
import type { Journal } from '../log/journal';
import type { Commit, Lane } from '../log/lane';
import { commitOf, type Piece } from '../log/reuse';
import type { PlayState } from '../model/state';
import { titleOf } from '../rules/facts';
import type { AnswerSource } from '../rules/questions';
import type { Command } from '../rules/registered';
import { stamped } from '../rules/rounds/fight';
import { systemIn } from '../rules/system/definable';
import type { RuleSystem } from '../rules/system/system';
import { Refusal, refuse } from '../util/refusal';
import { decide, type Decision } from './decide';
import { Disputes } from './disputes';
import { PLAY_FOLD, PLAY_LANE, type Step } from './step';
import { prepTakenBefore } from './taken-prep';

export const NOT_READ_YET = 'Reading back to that step…';

/** A refusal that goes away once the earlier steps have been read. */
export class NotReadYet extends Refusal {}

function commitTitle({ keep, added: [first], replaced }: Commit<Step>): string {
  if (!first) return `Rewind to step ${keep}`;
  const title = titleOf(first.facts);
  if (replaced.length === 0) return first.command.offered?.title ?? title;
  const { how, was } = first.command.amended ?? { was: titleOf(replaced[0]?.facts ?? []) };
  return how === 'inserted' ? `Insert “${title}”` : `${how === 'removed' ? 'Remove' : 'Amend'} “${was}”`;
}

const continuesOffer = (commit: Commit<Step> | undefined): boolean =>
  commit?.replaced.length === 0 && commit.added[0]?.command.offered?.first === false;

/** A campaign in play: its system, the play lane of its journal, and its contests. */
export class Game {
  readonly disputes: Disputes;
  readonly #lane: Lane<PlayState, Step>;
  readonly #system: RuleSystem;

  constructor(
    system: RuleSystem,
    readonly journal: Journal,
    initial: PlayState = PLAY_FOLD.initial,
  ) {
    this.#system = system;
    this.#lane = journal.open(PLAY_LANE, { ...PLAY_FOLD, initial });
    this.disputes = new Disputes(journal);
  }

  /** The rules as they are now. `systemIn` gives those of an earlier state. */
  get system(): RuleSystem {
    return this.#system.definable ? systemIn(this.#system, this.state) : this.#system;
  }

  get state(): PlayState {
    return this.#lane.state;
  }

  /** The list of steps has holes before `first`. */
  get steps(): readonly Step[] {
    return this.#lane.steps;
  }

  /** The index of the first step that is in memory. */
  get first(): number {
    return this.#lane.first;
  }

  /** How many undos in a row the records in memory allow. */
  get undoDepth(): number {
    return this.#lane.depth;
  }

  /** The ids of what has reached the Table from prep. An undone step is no longer among the steps. */
  get takenPrep(): ReadonlySet<string> {
    return prepTakenBefore(this, this.steps.length);
  }

  /** This is an arrow function, so that the command language can call it apart from the game. */
  readonly stepNumbered = (number: number): Step => {
    const { steps, first } = this;
    if (first > 0 && number <= first + 1) {
      if (steps.length - first < FARTHEST_READ) throw new NotReadYet(NOT_READ_YET);
      refuse(`Retcon reaches back ${FARTHEST_READ.toLocaleString('en')} steps.`);
    }
    return steps[number - 1] ?? refuse(`There is no step ${number}. The log shows each step’s number.`);
  };

  stateAfter(count: number): PlayState {
    return this.#lane.stateAfter(count);
  }

  /** The title of what undo would take back. The step that founded the campaign cannot be undone. */
  get undoTitle(): string | null {
    const commit = this.#lane.undoable;
    return commit && commit.keep > this.first ? commitTitle(commit) : null;
  }

  get redoTitle(): string | null {
    const commit = this.#lane.redoable;
    return commit ? commitTitle(commit) : null;
  }

  get nextId(): string {
    return `s${this.journal.nextSeq}`;
  }

  /** Decides a command at the present table. Nothing is written. */
  decide(
    command: Command,
    dice: DiceSource = noDice,
    answers?: AnswerSource,
    id: string = this.nextId,
  ): Decision {
    const { state } = this;
    return decide(this.system, state, id, stamped(command, state), dice, answers);
  }

  commit(step: Step): void {
    this.journal.append(PLAY_LANE, { kind: 'commit', keep: this.steps.length, steps: [step] });
  }

  play(command: Command, dice: DiceSource = noDice, answers?: AnswerSource): Decision {
    const decision = this.decide(command, dice, answers);
    if (decision.kind === 'step') this.commit(decision.step);
    return decision;
  }

  /** Keeps the first steps and puts others after them, as one commit. */
  rewrite(keep: number, pieces: readonly Piece<Step>[]): void {
    this.journal.append(PLAY_LANE, commitOf(keep, pieces));
  }

  rewind(keep: number): void {
    if (keep >= this.steps.length) refuse('There is no later step to take back.');
    if (this.first > 0) this.stepNumbered(keep);
    this.rewrite(keep, []);
  }

  undo(): void {
    const commit = this.#lane.undoable;
    if (!commit || commit.keep === this.first) refuse('There is nothing to undo.');
    this.journal.append(PLAY_LANE, { kind: 'undo', target: commit.seq });
    if (continuesOffer(commit)) this.undo();
  }

  redo(): void {
    const commit = this.#lane.redoable ?? refuse('There is nothing to redo.');
    this.journal.append(PLAY_LANE, { kind: 'redo', target: commit.seq });
    if (continuesOffer(this.#lane.redoable)) this.redo();
  }
}
