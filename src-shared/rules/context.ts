import { dequal } from 'dequal';
import type { DiceSource, Die } from '../dice/die';
import type { Rolled, ShownDie } from '../dice/evaluate';
import type { Formula } from '../dice/notation';
import { middlingDice } from '../dice/rolls';
import { throwDice } from '../dice/throwing';
import { readFields, type FormField } from '../forms/fields';
import type { RawFields, Values } from '../forms/values';
import type { Creature } from '../model/creature';
import type { LogEntry } from '../model/log-entry';
import type { TestRecord } from '../model/outcome';
import { creatureOf, type PlayState } from '../model/state';
import { Refusal, refuse } from '../util/refusal';
import { firstFree } from '../util/text';
import type { CommandFlags } from './commands/flags';
import { withAudience, type Cause } from './inheriting';
import { NewIds } from './new-ids';
import { Asking, stillFitting, usualAnswers, type AnswerSource, type ChoiceQuestion } from './questions';
import type { Command, Fact, Registered } from './registered';
import { actorOf, isSecret } from './secret';
import { systemIn } from './system/system-in';

export interface RollRequest {
  purpose: string;
  /** Who rolls. Keying by the roller lets the dice stand when an amendment changes the target. */
  subject: string | null;
  label: string;
  /** The stakes of the roll, for the prompt to show. */
  detail?: string;
  /** The bonus that the caller adds afterwards, so that a prompt can take the final total. */
  bonus?: () => number;
  /** The final total may be one that this bonus cannot give. */
  takesAnyTotal?: boolean | undefined;
}

/** One roll of a step. `shown` are the very objects that its arithmetic holds, in the order of `dice`. */
export interface Throw {
  label: string;
  dice: Die[];
  shown: ShownDie[];
  /** What the formula came to, before any bonus that the caller adds. */
  total: number;
}

/** One thing that a target can take of a roll, such as half. `succeeds` is how the roll then counts. */
export interface Share {
  value: string;
  label: string;
  succeeds: boolean;
}

/** How one target fared in a save, or against an area's attack. */
export interface TargetResult {
  creature: string;
  kind: TestRecord['kind'];
  /** What the roll is called, such as "dex save". */
  name: string;
  /** The purpose of the roll's dice. */
  purpose: string;
  /** Whose activity it is. */
  by: string | null;
  isArea: boolean;
  /** Null where a decree left nothing to roll. */
  total: number | null;
  against: number;
  verdict: string;
  shares: readonly Share[];
  share: Share;
  isRuled: boolean;
  /** The damage after resistance and armour, or null where there was none to deal. */
  dealt: number | null;
}

/** All that a step is decided from. */
export interface StepInputs<Sheet> {
  system: Registered<Sheet>['system'];
  state: PlayState<Sheet>;
  stepId: string;
  command: Command;
  flags: CommandFlags;
  dice: DiceSource;
  answers: AnswerSource;
  /** The facts of the step as it was played, where an amendment is deciding it again. */
  played: readonly Fact[];
  isWorded: boolean;
  evolve(state: PlayState, fact: Fact): PlayState;
}

/** One command while it is being decided: the facts so far, and the state that they lead to. */
export class StepContext<Sheet = unknown> {
  readonly facts: Fact[] = [];
  readonly rolls: Die[] = [];
  readonly throws: Throw[] = [];
  readonly results: TargetResult[] = [];
  readonly answers: RawFields = {};
  readonly adjustable: FormField[] = [];
  /** The gains that the step's actions give once their time has passed, as an hour's hunting does. */
  readonly yields: (() => void)[] = [];
  readonly #types: Fact['type'][] = [];
  #ids: NewIds | undefined;
  #cause: Cause | undefined;
  #actor: string | undefined;
  /** How many of the facts have been searched for damage to react to. */
  factsAnswered: number = 0;

  /** The rules of the state as it now is, since a step can change those of a game that the DM defines. */
  system: Registered<Sheet>['system'];
  readonly stepId: string;
  /** False in a forecast, whose log nobody reads. The step then gets no title and no lines, so a rule need not word any. */
  readonly isWorded: boolean;
  readonly #given: StepInputs<Sheet>;
  state: PlayState<Sheet>;

  constructor(given: StepInputs<Sheet>) {
    this.#given = given;
    this.system = systemIn(given.system, given.state);
    this.stepId = given.stepId;
    this.isWorded = given.isWorded;
    this.state = given.state;
    this.#actor = actorOf(given.command);
  }

  get command(): Command {
    return this.#given.command;
  }

  /** The table as the step found it. */
  get stateAtFirst(): PlayState<Sheet> {
    return this.#given.state;
  }

  get flags(): CommandFlags {
    return this.#given.flags;
  }

  get isSecret(): boolean {
    return isSecret(this.command);
  }

  emit(given: Fact): void {
    const { state, stepId: step } = this;
    const { command, flags, evolve } = this.#given;
    const fact = withAudience(given, { state, step, command, flags, cause: this.#cause, actor: this.#actor });
    this.facts.push(fact);
    this.#types.push(fact.type);
    this.state = evolve(state, fact) as PlayState<Sheet>;
    if (this.state.definition !== state.definition || this.state.house !== state.house)
      this.system = systemIn(this.system, this.state);
  }

  /** Whether the step has emitted a fact of this type. Facts have many shapes, so this is faster than a search of them. */
  hasEmitted(type: Fact['type']): boolean {
    return this.#types.includes(type);
  }

  /** Plays out what comes of an effect, so that its lines and the conditions that it gives are as hidden as it is. */
  because(cause: Cause | undefined, work: () => void): void {
    const outer = this.#cause;
    this.#cause = cause;
    try {
      work();
    } finally {
      this.#cause = outer;
    }
  }

  /** Plays one creature's action in a step that holds several, so that what comes of it is as hidden as that creature is. */
  asDeed(
    { actor, action, targets }: { actor: string; action: string; targets: string[] },
    work: () => void,
  ): void {
    const outer = this.#actor;
    this.#actor = actor;
    this.emit({ type: 'deedBegan', actor, action, targets });
    work();
    this.emit({ type: 'deedEnded' });
    this.#actor = outer;
  }

  /** Gives the step the title by which undo and the log call it. */
  name(title: string): void {
    if (this.isWorded) this.emit({ type: 'named', title });
  }

  /** Calls the step after what it has set off, in place of any title so far. */
  rename(title: string): void {
    if (!this.isWorded) return;
    const at = this.facts.findIndex(({ type }) => type === 'named');
    this.facts.splice(Math.max(0, at), Number(at >= 0), { type: 'named', title, eventful: true });
  }

  tell(logEntry: LogEntry): void {
    if (this.isWorded) this.emit({ type: 'told', ...logEntry });
  }

  /** Names a step whose title is also all that there is to tell. */
  announce(text: string, about: readonly Creature[] = []): void {
    this.name(text);
    this.tell({ text, about: about.map(({ id }) => id) });
  }

  /** Stops the command because a rule forbids it, unless the DM has overruled; then the step says so. */
  forbid(reason: string): void {
    if (!this.command.overrule) throw new Refusal(reason, true);
    if (!this.facts.some((fact) => fact.type === 'overruled' && fact.reason === reason))
      this.emit({ type: 'overruled', reason });
  }

  creature(id: string): Creature<Sheet> {
    return creatureOf(this.state, id);
  }

  targets(ids: readonly string[]): Creature<Sheet>[] {
    if (ids.length === 0) refuse('Choose at least one creature.');
    return (ids.length === 1 ? ids : [...new Set(ids)]).map((id) => this.creature(id));
  }

  get ids(): NewIds {
    return (this.#ids ??= new NewIds(this.stepId, this.flags, this.#given.played));
  }

  /** Asks the DM, unless the command already holds an answer that still fits. A repeated key is numbered. */
  ask(asked: Omit<ChoiceQuestion, 'kind'>): string {
    const key = firstFree(asked.key, (each) => each in this.answers);
    const question: ChoiceQuestion = { ...asked, kind: 'choice', key };
    const answer = stillFitting(question, this.command.answers?.[key]) ?? this.#given.answers(question);
    if (answer === undefined) throw new Asking(question);
    return (this.answers[key] = answer);
  }

  /** Options for something within the step, such as an interrupting attack. Play never asks for them, but an amendment can give them. */
  adjustments(key: string, whose: string, fields: readonly FormField[]): Values {
    // The list of what could be adjusted is only for the amendment editor to show.
    if (!this.isWorded && !this.command.adjustments) return {};
    const given = fields.map((field): [string, string] => {
      const own = {
        ...field,
        key: `${key} ${field.key}`,
        aliases: [],
        label: `${whose} ${field.label.toLowerCase()}`,
      };
      this.adjustable.push(own);
      return [field.key, this.command.adjustments?.[own.key] ?? ''];
    });
    return readFields(fields, Object.fromEntries(given.filter(([, text]) => text !== '')));
  }

  /** A context on the same state whose facts go nowhere and in which nothing is overruled, for asking "would it be legal?". */
  trial(inputs?: Pick<StepInputs<Sheet>, 'dice' | 'answers' | 'isWorded'>): StepContext<Sheet> {
    const command = this.command.overrule ? { ...this.command, overrule: undefined } : this.command;
    return new StepContext({ ...this.#given, ...inputs, state: this.state, command, played: [] });
  }

  /** A trial that may roll and ask. It takes middling dice and the usual answers, so none of the DM's is used up. */
  rehearsal(): StepContext<Sheet> {
    return this.trial({ dice: middlingDice, answers: usualAnswers, isWorded: false });
  }

  setCounter({ id }: Creature, key: string, count: number): void {
    if ((this.creature(id).counters[key] ?? 0) !== count)
      this.emit({ type: 'counterSet', creature: id, key, count });
  }

  setCombatState({ id }: Creature, combatState: unknown): void {
    if (!dequal(this.creature(id).combatState, combatState))
      this.emit({ type: 'combatStateSet', creature: id, combatState });
  }

  roll(formula: Formula, request: RollRequest): Rolled {
    const { label, detail } = request;
    const first = this.rolls.length;
    const rolled = throwDice(formula, request, this.#given.dice, this.rolls, (wanted) => {
      throw new Asking({ kind: 'dice', label, detail, ...wanted });
    });
    this.throws.push({ label, dice: this.rolls.slice(first), shown: rolled.dice, total: rolled.total });
    return rolled;
  }
}
