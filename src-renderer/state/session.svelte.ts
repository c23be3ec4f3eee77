import type { DiceSource, Die } from '#shared/dice/die';
import { firstOf, recorded } from '#shared/dice/rolls';
import { typedInOrder } from '#shared/dice/typed';
import type { Disputes } from '#shared/engine/disputes';
import { evolve } from '#shared/engine/evolve';
import type { Game } from '#shared/engine/game';
import type { Step } from '#shared/engine/step';
import { tagged } from '#shared/features/campaign/notes';
import { Chronicle } from '#shared/history/chronicle';
import { bookOf, openContests, type Contest, type Precedent } from '#shared/history/rulings';
import type { Play } from '#shared/language/parse';
import { spareFaces } from '#shared/language/script';
import { findCreature, INITIAL_STATE, type PlayState } from '#shared/model/state';
import { answersInOrder, noAnswers, type Question } from '#shared/rules/questions';
import type { Command, Fact } from '#shared/rules/registered';
import { isSecret } from '#shared/rules/secret';
import type { RuleSystem } from '#shared/rules/system/system';
import { nextOffered, offeredAnswers, restOfOffer, whyNoOffer } from '#shared/tactics/offer';
import { reasonAgainst } from '#shared/util/refusal';
import { CheckpointKeeper } from './checkpoint-keeper';
import { HistoryLoader } from './history-loader.svelte';
import { Prep } from './prep.svelte';
import { freshDice } from './roller';

/** A command on its way, with all that has been given for it. `faces` and `answers` are typed but not yet asked for. */
interface Attempt extends Play {
  rolls: Die[];
  /** The step's id stays while it waits. A draft that is saved meanwhile would change it, and so the dice of what it creates. */
  id: string;
}

/** A command that waits for the DM. Nothing of it is in the log yet. */
export type Pending =
  | ({ kind: 'question'; question: Question; facts: Fact[] } & Attempt)
  | ({ kind: 'objection'; reason: string } & Attempt);

/** The earlier steps are read once Undo comes this near to the first that is in memory. */
const FEWEST_UNDOS_AT_HAND = 80;

export const IN_THE_PAST = 'This is the past, and nothing can be played in it. Esc returns to now.';

/** The open campaign, made reactive. Each method that changes it gives the reason where it could not, or null. */
export class Session {
  #committed: PlayState = $state.raw(INITIAL_STATE);
  pending: Pending | null = $state.raw(null);
  /** How many steps the table shows, while it shows the past. */
  past: number | null = $state(null);
  /** While the rules wait for an answer, the table shows as far as they got: a move stands on the tile that provoked. */
  readonly state: PlayState = $derived.by(() => {
    if (this.past !== null) return this.#tracked().stateAfter(this.past);
    return this.pending?.kind === 'question'
      ? this.pending.facts.reduce(evolve, this.#committed)
      : this.#committed;
  });
  readonly book: readonly Precedent[] = $derived.by(() => bookOf(this.chronicle));
  readonly contests: readonly Contest[] = $derived.by(() => openContests(this.chronicle));
  readonly takenPrep: ReadonlySet<string> = $derived.by(() => this.#tracked().takenPrep);
  /** Has the next roll typed in, whatever is usual for its side. */
  typeNextRoll: boolean = $state(false);
  /** Keeps the next step from the players. */
  secretNext: boolean = $state(false);
  /** Rises with every record, for whatever reads the log itself. */
  revision: number = $state(0);
  readonly system: RuleSystem;
  readonly prep: Prep;
  readonly earlier: HistoryLoader;
  readonly #chronicle: Chronicle;
  readonly #keeper: CheckpointKeeper | null;

  constructor(
    readonly campaign: string,
    readonly game: Game,
    /** Set where the game is a copy that is never stored. */
    readonly trial: 'rehearsal' | 'simulation' | null = null,
  ) {
    this.system = game.system;
    this.prep = new Prep(game);
    this.#committed = game.state;
    this.#chronicle = new Chronicle(game);
    this.#keeper = trial ? null : new CheckpointKeeper(campaign, this.#chronicle);
    this.earlier = new HistoryLoader(campaign, game, () => {
      this.revision++;
      this.#keeper?.keep();
    });
    this.#keepUp();
  }

  /** Reads the game so that the reader runs again whenever the log changes. */
  #tracked(): Game {
    void this.revision;
    return this.game;
  }

  get steps(): readonly Step[] {
    return this.#tracked().steps;
  }

  /** The index of the first step that is in memory. */
  get first(): number {
    return this.#tracked().first;
  }

  get chronicle(): Chronicle {
    this.#tracked();
    return this.#chronicle;
  }

  get undoTitle(): string | null {
    return this.#tracked().undoTitle;
  }

  get redoTitle(): string | null {
    return this.#tracked().redoTitle;
  }

  /** Why the rules would stop this command now, if they would. */
  objectionTo(command: Command): string | null {
    const decision = this.#tracked().decide(command, undefined, noAnswers);
    return decision.kind === 'refusal' && decision.overrulable ? decision.reason : null;
  }

  send(command: Command, { faces = [], answers = [] }: Partial<Play> = {}): string | null {
    const given = { ...(this.secretNext && { secret: true }), ...($state.snapshot(command) as Command) };
    return this.#run({ command: given, faces, answers, rolls: [], id: this.game.nextId });
  }

  /** Plays the rest of this turn by the tactics. It stops for each question, and goes on once that is answered. */
  playTurn(inputs: Partial<Play> = {}): string | null {
    return whyNoOffer(this.game) ?? this.send(nextOffered(this.game), inputs);
  }

  /** Gives dice that were asked for. */
  giveDice(dice: readonly Die[]): string | null {
    const { pending } = this;
    return pending && this.#run({ ...pending, rolls: [...pending.rolls, ...dice] });
  }

  choose(answer: string): string | null {
    const { pending } = this;
    return pending && this.#run({ ...pending, answers: [answer] });
  }

  overrule(note: string, tags: readonly string[]): string | null {
    const { pending } = this;
    return (
      pending &&
      this.#run({
        ...pending,
        command: { ...pending.command, overrule: { note: note.trim() }, ...tagged(tags) },
      })
    );
  }

  /** Changes the past, and returns to the present that follows from it. */
  rewrite(work: (game: Game) => void): string | null {
    const reason = reasonAgainst(() => work(this.game));
    if (reason !== null) return reason;
    this.past = null;
    this.#sync();
    return null;
  }

  /** Changes the contests, which leaves the table and any half-made action as they are. */
  contest(work: (disputes: Disputes) => void): string | null {
    const reason = reasonAgainst(() => work(this.game.disputes));
    this.revision++;
    // The step may be older than the stored checkpoint, which then has to speak for it.
    this.#keeper?.keep();
    return reason;
  }

  undo(): string | null {
    return this.#change(() => this.game.undo());
  }

  redo(): string | null {
    return this.#change(() => this.game.redo());
  }

  #usualDice(command: Command): DiceSource {
    if (isSecret(command) && !this.typeNextRoll) return freshDice;
    return (key) => {
      const side =
        findCreature(this.#committed, key.subject)?.side ??
        (command.type === 'add' ? command.side : undefined);
      return this.typeNextRoll || (side && this.#committed.diceHabits[side] === 'typed')
        ? undefined
        : freshDice(key);
    };
  }

  /** Every die and answer is kept as it is given, so that neither a question nor an objection has one rolled again. */
  #run(attempt: Attempt): string | null {
    if (this.past !== null) return IN_THE_PAST;
    const { command, faces, id } = attempt;
    const newDice = firstOf(typedInOrder(faces), this.#usualDice(command));
    const newAnswers = answersInOrder(attempt.answers, noAnswers);
    const rolls = [...attempt.rolls];
    const answers = { ...command.answers };
    const dice: DiceSource = (key) => {
      const die = newDice(key);
      if (die) rolls.push(die);
      return die;
    };
    let asked = 0;
    const answer = offeredAnswers(this.game, command, (question) => {
      const given = newAnswers(question);
      if (given !== undefined) [answers[question.key], asked] = [given, asked + 1];
      return given;
    });

    const decision = this.game.decide(command, firstOf(recorded(attempt.rolls), dice), answer, id);
    const unused = {
      faces: faces.slice(rolls.length - attempt.rolls.length),
      answers: attempt.answers.slice(asked),
    };
    if (decision.kind === 'step') {
      const problem = this.#change(() => {
        spareFaces({ command, faces }, decision.step);
        this.game.commit(decision.step);
        if (decision.step.rolls.length > 0) this.typeNextRoll = false;
        if (command.secret !== undefined) this.secretNext = false;
      });
      const next = problem === null && restOfOffer(this.game);
      return next ? this.send(next, unused) : problem;
    }
    if (decision.kind === 'refusal' && !decision.overrulable) return decision.reason;
    const sofar: Attempt = {
      command: Object.keys(answers).length > 0 ? { ...command, answers } : command,
      rolls,
      id,
      ...unused,
    };
    this.pending =
      decision.kind === 'question'
        ? { kind: 'question', question: decision.question, facts: decision.facts, ...sofar }
        : { kind: 'objection', reason: decision.reason, ...sofar };
    return null;
  }

  #change(work: () => void): string | null {
    if (this.past !== null) return IN_THE_PAST;
    const reason = reasonAgainst(work);
    if (reason === null) this.#sync();
    return reason;
  }

  #sync(): void {
    this.pending = null;
    this.#committed = this.game.state;
    this.revision++;
    this.#keepUp();
  }

  #keepUp(): void {
    const { undoDepth, steps, first } = this.game;
    if (Math.min(undoDepth, steps.length - first) < FEWEST_UNDOS_AT_HAND) void this.earlier.read();
    this.#keeper?.keepIfDue();
  }
}
