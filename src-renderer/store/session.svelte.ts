import {
  firstOf,
  recorded,
  rolledBy,
  typedInOrder,
  type DiceSource,
  type Die,
} from '../../src-shared/dice/rolls';
import type { Play } from '../../src-shared/language/parse';
import { spareFaces } from '../../src-shared/language/script';
import type { Command } from '../../src-shared/play/commands';
import type { Fact } from '../../src-shared/play/facts';
import type { Game } from '../../src-shared/play/game';
import type { Question } from '../../src-shared/play/ruling';
import { findCreature, INITIAL_STATE, type PlayState } from '../../src-shared/play/state';
import type { Step } from '../../src-shared/play/step';
import type { RuleSystem } from '../../src-shared/play/system';
import { reasonAgainst, refuse } from '../../src-shared/refusal';
import { roller } from './roller';

/** A command that waits for the DM. Nothing of it is in the log yet. */
export type Pending =
  | ({ kind: 'question'; question: Question; rolls: Die[]; facts: Fact[] } & Play)
  | ({ kind: 'objection'; reason: string } & Play);

export const freshDice: DiceSource = rolledBy(roller);

/** The open campaign, made reactive. Each method that changes it gives the reason where it could not, or null. */
export class Session {
  state: PlayState = $state.raw(INITIAL_STATE);
  pending: Pending | null = $state.raw(null);
  /** Has the next roll typed in, whatever is usual for its side. */
  typeNextRoll: boolean = $state(false);
  /** Rises with every record, for whatever reads the log itself. */
  revision: number = $state(0);
  readonly system: RuleSystem;

  constructor(
    readonly campaign: string,
    readonly game: Game,
  ) {
    this.system = game.system;
    this.state = game.state;
  }

  /** Reads the game so that the reader runs again whenever the log changes. */
  #tracked(): Game {
    void this.revision;
    return this.game;
  }

  get steps(): readonly Step[] {
    return this.#tracked().steps;
  }

  get undoTitle(): string | null {
    return this.#tracked().undoTitle;
  }

  get redoTitle(): string | null {
    return this.#tracked().redoTitle;
  }

  /** Why the rules would stop this command now, if they would. */
  objectionTo(command: Command): string | null {
    const decision = this.#tracked().decide(command);
    return decision.kind === 'refusal' ? decision.reason : null;
  }

  send(command: Command, faces: number[] = []): string | null {
    return this.#run({ command: $state.snapshot(command), faces }, typedInOrder(faces));
  }

  /** Gives dice that were asked for. */
  answer(dice: readonly Die[]): string | null {
    const { pending } = this;
    return pending?.kind === 'question' ? this.#run(pending, recorded([...pending.rolls, ...dice])) : null;
  }

  overrule(note: string): string | null {
    const { pending } = this;
    return pending && this.send({ ...pending.command, overrule: { note: note.trim() } }, pending.faces);
  }

  amend(index: number, { command, faces }: Play): string[] {
    const amendment = this.game.previewAmendment(index, command, typedInOrder(faces), freshDice);
    if (amendment.kind === 'refusal') refuse(amendment.reason);
    this.game.amend(amendment);
    this.#sync();
    return amendment.report;
  }

  undo(): string | null {
    return this.#change(() => this.game.undo());
  }

  redo(): string | null {
    return this.#change(() => this.game.redo());
  }

  #run({ command, faces }: Play, given: DiceSource): string | null {
    const habitual: DiceSource = (key) => {
      const side =
        findCreature(this.state, key.subject)?.side ?? (command.type === 'add' ? command.side : undefined);
      return this.typeNextRoll || (side && this.state.diceHabits[side] === 'typed')
        ? undefined
        : freshDice(key);
    };
    const decision = this.game.decide(command, firstOf(given, habitual));
    if (decision.kind === 'step') {
      return this.#change(() => {
        spareFaces({ command, faces }, decision.step);
        this.game.commit(decision.step);
        if (decision.step.rolls.length > 0) this.typeNextRoll = false;
      });
    }
    if (decision.kind === 'question') this.pending = { ...decision, command, faces };
    else if (decision.overrulable)
      this.pending = { kind: 'objection', reason: decision.reason, command, faces };
    else return decision.reason;
    return null;
  }

  #change(work: () => void): string | null {
    const reason = reasonAgainst(work);
    if (reason === null) this.#sync();
    return reason;
  }

  #sync(): void {
    this.pending = null;
    this.state = this.game.state;
    this.revision++;
  }
}
