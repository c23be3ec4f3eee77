// The state folder holds the window's reactive state: the library of campaigns, the open campaign, and what the DM is
// doing in it. Components get it through `contexts.ts`. The rules themselves are in `src-shared`.

import type { Die } from '#shared/dice/die';
import { noDice } from '#shared/dice/rolls';
import type { Disputes } from '#shared/engine/disputes';
import type { Game } from '#shared/engine/game';
import {
  advance,
  attemptAt,
  diceByHabit,
  overruled,
  stateWhile,
  withAnswer,
  withRolls,
  type Attempt,
  type GivenAhead,
  type Pending,
  type TypedAhead,
} from '#shared/engine/pending';
import { previewSaves, type Calls, type SavePreview } from '#shared/engine/save-preview';
import type { Step } from '#shared/engine/step';
import { Chronicle } from '#shared/history/chronicle';
import { bookOf, openContests, type Contest, type Precedent } from '#shared/history/rulings';
import { spareFaces } from '#shared/language/script';
import type { Creature } from '#shared/model/creature';
import {
  findCreature,
  INITIAL_STATE,
  inTurnOrder,
  stageOf,
  type FightStage,
  type PlayState,
} from '#shared/model/state';
import { noAnswers } from '#shared/rules/questions';
import type { Command } from '#shared/rules/registered';
import { systemIn } from '#shared/rules/system/definable';
import type { RuleSystem } from '#shared/rules/system/system';
import type { Holdings } from '#shared/search/hit';
import { nextOffered, offeredAnswers, restOfOffer, whyNoOffer } from '#shared/tactics/offer';
import { reasonAgainst } from '#shared/util/refusal';
import { CheckpointKeeper } from './checkpoint-keeper';
import { HistoryLoader } from './history-loader.svelte';
import { Prep } from './prep.svelte';
import { freshDice } from './roller';

/** Earlier steps are loaded once fewer than this many undos are left in memory. */
const FEWEST_UNDOS_IN_MEMORY = 80;

export const IN_THE_PAST = 'This is the past, and nothing can be played in it. Esc returns to now.';

/** The open campaign, made reactive. Each method that changes it returns the reason for a refusal, or null on success. */
export class Session {
  #committed: PlayState = $state.raw(INITIAL_STATE);
  pending: Pending | null = $state.raw(null);
  /** How many steps the table shows, while it shows the past. */
  past: number | null = $state(null);
  readonly state: PlayState = $derived.by(() =>
    this.past === null ? stateWhile(this.pending, this.#committed) : this.#tracked().stateAfter(this.past),
  );
  readonly stage: FightStage = $derived(stageOf(this.state));
  readonly order: Creature[] = $derived(inTurnOrder(this.state));
  readonly book: readonly Precedent[] = $derived.by(() => bookOf(this.chronicle));
  readonly contests: readonly Contest[] = $derived.by(() => openContests(this.chronicle));
  readonly takenPrep: ReadonlySet<string> = $derived.by(() => this.#tracked().takenPrep);
  /** When set, the DM types the next roll, even if that side's dice are usually rolled by Retcon. */
  typeNextRoll: boolean = $state(false);
  /** Keeps the next step from the players. */
  secretNext: boolean = $state(false);
  /** Rises with every record, so that code which reads the log runs again. */
  revision: number = $state(0);
  /** The rules of the state that is shown. Only a game that the DM defines has others at other times. */
  readonly system: RuleSystem = $derived.by(() => systemIn(this.game.system, this.state));
  /** All that a search or a link can find, as it is now even while the past is shown. It follows both play and prep. */
  readonly holdings: Holdings = $derived.by(() => ({
    campaign: this.prep.campaign,
    state: this.#tracked().state,
    chronicle: this.chronicle,
    book: this.book,
  }));
  readonly prep: Prep;
  readonly earlier: HistoryLoader;
  readonly #chronicle: Chronicle;
  readonly #keeper: CheckpointKeeper | null;

  constructor(
    readonly campaign: string,
    readonly game: Game,
    /** Set when the game is a throw-away copy that is never stored. */
    readonly trial: 'rehearsal' | 'simulation' | null = null,
  ) {
    this.prep = new Prep(game);
    this.#committed = game.state;
    this.#chronicle = new Chronicle(game);
    this.#keeper = trial ? null : new CheckpointKeeper(campaign, this.#chronicle);
    this.earlier = new HistoryLoader(campaign, game, () => {
      this.revision++;
      this.#keeper?.save();
    });
    this.#maintainHistory();
  }

  /** Reads the game so that the reader runs again whenever the log changes. */
  #tracked(): Game {
    void this.revision;
    return this.game;
  }

  get isPast(): boolean {
    return this.past !== null;
  }

  /** The creature whose turn it is. */
  get active(): Creature | undefined {
    return findCreature(this.state, this.state.fight.active);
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

  send(command: Command, given?: Partial<GivenAhead>): string | null {
    return this.#run(attemptAt(this.game, this.#asSent(command), given));
  }

  /** What a command would do to each of its targets. Nothing is played. */
  preview(command: Command, calls: Calls): SavePreview {
    return previewSaves(this.#tracked(), this.#asSent(command), calls, this.typeNextRoll);
  }

  #asSent(command: Command): Command {
    return { ...(this.secretNext && { secret: true }), ...($state.snapshot(command) as Command) };
  }

  /** Plays the rest of this turn by the tactics. It stops for each question, and goes on once that is answered. */
  playTurn(typed?: Partial<TypedAhead>): string | null {
    return whyNoOffer(this.game) ?? this.send(nextOffered(this.game), typed);
  }

  /** Supplies the dice that the pending command asked for. */
  giveDice(dice: readonly Die[]): string | null {
    return this.pending && this.#run(withRolls(this.pending, dice));
  }

  choose(answer: string): string | null {
    return this.pending && this.#run(withAnswer(this.pending, answer));
  }

  overrule(note: string, tags: readonly string[]): string | null {
    return this.pending && this.#run(overruled(this.pending, note, tags));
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
    // The contested step may be older than the stored checkpoint, so the checkpoint must be written again.
    this.#keeper?.save();
    return reason;
  }

  undo(): string | null {
    return this.#change(() => this.game.undo());
  }

  redo(): string | null {
    return this.#change(() => this.game.redo());
  }

  #run(attempt: Attempt): string | null {
    if (this.isPast) return IN_THE_PAST;
    const { game } = this;
    const { command } = attempt;
    const dice = this.typeNextRoll ? noDice : diceByHabit(this.#committed, command, freshDice);
    const progress = advance(game, attempt, dice, (typed) => offeredAnswers(game, command, typed));
    if (progress.kind === 'refusal') return progress.reason;
    if (progress.kind !== 'step') {
      this.pending = progress;
      return null;
    }
    const { step, unused } = progress;
    const problem = this.#change(() => {
      spareFaces(attempt, step);
      game.commit(step);
      if (step.rolls.length > 0) this.typeNextRoll = false;
      if (command.secret !== undefined) this.secretNext = false;
    });
    const next = problem === null && restOfOffer(game);
    return next ? this.send(next, unused) : problem;
  }

  #change(work: () => void): string | null {
    if (this.isPast) return IN_THE_PAST;
    const reason = reasonAgainst(work);
    if (reason === null) this.#sync();
    return reason;
  }

  #sync(): void {
    this.pending = null;
    this.#committed = this.game.state;
    this.revision++;
    this.#maintainHistory();
  }

  #maintainHistory(): void {
    const { undoDepth, steps, first } = this.game;
    if (Math.min(undoDepth, steps.length - first) < FEWEST_UNDOS_IN_MEMORY) void this.earlier.read();
    this.#keeper?.saveIfDue();
  }
}
