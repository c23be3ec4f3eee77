import { uniq } from 'es-toolkit';
import {
  applyAmendment,
  isWaiting,
  keptBy,
  startPreview,
  type Amendment,
  type Edit,
  type Preview,
} from '#shared/amend/amendment';
import { adjustmentsFor, changedOptions, inputsFor, type Input } from '#shared/amend/inputs';
import { playsAlike } from '#shared/amend/marks';
import { NOTHING_GIVEN, type Call, type Given } from '#shared/amend/rows';
import type { Die, DieKey } from '#shared/dice/die';
import { firstOf, noDice, recorded } from '#shared/dice/rolls';
import type { Step } from '#shared/engine/step';
import { arrivingHidden } from '#shared/features/secrecy/arrivals';
import type { RawFields } from '#shared/forms/values';
import { replacingFrom } from '#shared/language/edit';
import type { Play } from '#shared/language/parse';
import type { PlayState } from '#shared/model/state';
import { stillFitting } from '#shared/rules/questions';
import type { Command } from '#shared/rules/registered';
import { systemIn } from '#shared/rules/system/definable';
import type { RuleSystem } from '#shared/rules/system/system';
import { attempt, refuse, type Refused } from '#shared/util/refusal';
import { counted } from '#shared/util/text';
import { freshDice } from '../roller';
import type { Session } from '../session.svelte';
import { Grounds } from './grounds.svelte';
import type { SavedEdit } from './saved-edit';
import { SpareDice, withDice } from './spare-dice';
import { templatesFor } from './templates';

/** The text of an input, which is kept as typed even while it is invalid. */
interface TypedText {
  text: string;
  problem: string | null;
}

/** A command without the amendment note and the tags that the log added to it. */
function withoutLogNotes(command: Command): Command {
  const rest = { ...command };
  delete rest.amended;
  delete rest.tags;
  return rest;
}

/** The prefix of the keys of die inputs in `typing`. */
export const DIE = 'die-box ';

/** A long re-run pauses this often, so that the screen can draw and the DM can type. */
const SLICE_MS = 100;

/** An amendment that the DM is still editing. Nothing is written to the play log until it is applied. */
export class Draft {
  readonly step: Step;
  readonly grounds: Grounds;
  #kind: Edit['kind'] = $state('change');
  command: Command;
  /** The optional inputs that the DM has asked for. */
  revealed: string[] = $state.raw([]);
  typing: Record<string, TypedText> = $state.raw({});
  #dice: Die[] = $state.raw([]);
  #answers: RawFields = $state.raw({});
  /** The faces and answers of a typed line, where the command came from one. */
  #line: SavedEdit['line'] = $state.raw(null);
  /** The text in the box for another command, and the typed reply to each question, by the question's key. */
  typedLine: string = $state('');
  replies: RawFields = $state({});
  /** Whether the draft began from earlier input, such as a line in the command bar. */
  isAdopted: boolean = false;
  /** The draft as it was before the DM changed anything. */
  readonly opening: Pick<Draft, 'edit' | 'why' | 'typedTags'>;
  /** The prefix for new ids. It is fixed at the start, because autosaving adds records and must not change those ids. */
  readonly #stem: string;
  #replacing: ReturnType<typeof replacingFrom> | null = $state.raw(null);
  #given: Given = $state.raw(NOTHING_GIVEN);
  readonly #openingReason: string;
  #lastValid: Amendment | null = null;
  readonly #spare: SpareDice;
  /** The edit for which the DM chose to roll the missing dice. After any change the DM is asked again. */
  #rollingFor: Edit | null = $state.raw(null);
  #slices = $state(0);

  constructor(
    private readonly session: Session,
    readonly index: number,
  ) {
    const { game, campaign } = session;
    this.step = game.steps[index] ?? refuse('There is no such step.');
    this.command = $state.raw(withoutLogNotes(this.step.command));
    this.#spare = new SpareDice(campaign);
    this.#given = { ...NOTHING_GIVEN, dice: this.#spare.byRow };
    const { amended, tags = [] } = this.step.command;
    this.grounds = new Grounds(() =>
      this.#kind === 'change' ? uniq([...tags, ...changedOptions(this.step.command, this.command)]) : [],
    );
    const contest = session.contests.find(({ entry }) => entry.index === index)?.dispute;
    this.#openingReason = contest?.why || (amended?.why ?? '');
    this.grounds.why = this.#openingReason;
    this.#stem = game.nextId;
    this.opening = { edit: this.edit, why: this.why, typedTags: null };
  }

  /** The id under which the draft is autosaved. */
  get id(): string {
    return `amend ${this.step.id}`;
  }

  /** The state on which the command is played. */
  readonly before: PlayState = $derived.by(() =>
    this.session.game.stateAfter(keptBy(this.session.game, this)),
  );

  /** The rules of that state. */
  readonly system: RuleSystem = $derived.by(() => systemIn(this.session.system, this.before));

  /** Whether the command adds a step, as opposed to changing the selected one. */
  get isNewStep(): boolean {
    return this.#kind === 'insert' || this.#kind === 'amends';
  }

  get why(): string {
    return this.grounds.why;
  }

  set why(why: string) {
    this.grounds.why = why;
  }

  get typedTags(): string | null {
    return this.grounds.typedTags;
  }

  set typedTags(tags: string | null) {
    this.grounds.typedTags = tags;
  }

  get edit(): SavedEdit {
    return {
      kind: this.#kind,
      command: this.command,
      revealed: this.revealed,
      // Die inputs are not saved, because they would not be on screen to correct when the draft is restored.
      typing: Object.fromEntries(Object.entries(this.typing).filter(([key]) => !key.startsWith(DIE))),
      dice: this.#dice,
      answers: this.#answers,
      line: this.#line,
      calls: this.#given.calls,
      rowAnswers: this.#given.answers,
    };
  }

  set edit({ kind, command, revealed, typing, dice, answers, line, calls, rowAnswers }: SavedEdit) {
    this.#kind = kind;
    this.start(command, line);
    this.command = command;
    this.revealed = revealed;
    this.typing = typing;
    this.#dice = dice;
    this.#answers = answers;
    this.#given = { ...this.#given, calls, answers: rowAnswers };
  }

  get kind(): Edit['kind'] {
    return this.#kind;
  }

  set kind(kind: Edit['kind']) {
    this.#kind = kind;
    const templates = templatesFor(this.system, this.before);
    const likeliest =
      kind === 'amends' ? templates.find(({ command }) => command.type === 'heal') : undefined;
    const template = this.isNewStep ? (likeliest ?? templates[0]) : undefined;
    this.start(template?.command ?? withoutLogNotes(this.step.command));
  }

  /** Puts another command in place of the one that is being edited. */
  start(given: Command, line: SavedEdit['line'] = null): void {
    const isNewToTheLog = this.isNewStep || given.type !== this.step.command.type;
    const command = isNewToTheLog ? arrivingHidden(given, this.before) : given;
    this.command = command;
    this.revealed = [];
    this.typing = {};
    this.#dice = [];
    this.#answers = {};
    this.#line = line && { faces: line.faces, answers: line.answers };
    this.#replacing = line && replacingFrom({ ...line, command });
    this.#lastValid = null;
  }

  adopt(edit: Edit, line: Play | null): void {
    this.isAdopted = true;
    this.kind = edit.kind;
    if (edit.kind !== 'remove') this.start(withoutLogNotes(edit.command), line);
    if (edit.why) this.grounds.why = edit.why;
    if (edit.tags?.length) this.grounds.tagsText = edit.tags.join(', ');
  }

  readonly inputs: Input[] = $derived.by(() => [
    ...inputsFor(this.system, this.before, this.command),
    ...adjustmentsFor(this.command, this.shown?.edited.adjustable ?? []),
  ]);

  textOf({ field, text }: Input): string {
    return this.typing[field.key]?.text ?? text;
  }

  change(input: Input, text: string): void {
    const changed = attempt(() => input.with(text));
    if (changed.kind === 'value') this.command = changed.value;
    const problem = changed.kind === 'refusal' ? changed.reason : null;
    const kept = input.field.kind === 'choice' && !input.optional ? {} : this.typing;
    this.typing = { ...kept, [input.field.key]: { text, problem } };
    this.revealed = uniq([...this.revealed, input.field.key]);
  }

  /** Blocks the amendment while a die's input holds something that is not one of its faces. */
  setDieProblem(key: string, problem: string | null): void {
    if (problem !== (this.typing[key]?.problem ?? null))
      this.typing = { ...this.typing, [key]: { text: '', problem } };
  }

  setDie(die: Die): void {
    this.#dice = withDice(this.#dice, [die]);
  }

  typedAnswerTo(key: string): string | undefined {
    return this.#answers[key];
  }

  setAnswer(key: string, answer: string): void {
    this.#answers = { ...this.#answers, [key]: answer };
  }

  setOverruled(overruled: boolean): void {
    this.command = {
      ...this.command,
      overrule: overruled ? (this.step.command.overrule ?? { note: '' }) : undefined,
    };
  }

  call(conflict: string, call: Call): void {
    this.#given = { ...this.#given, calls: { ...this.#given.calls, [conflict]: call } };
  }

  diceGivenFor(row: string): readonly Die[] {
    return this.#given.dice[row] ?? [];
  }

  giveDice(row: string, dice: readonly Die[]): void {
    this.#spare.add(row, dice);
    this.#given = { ...this.#given };
  }

  answersGivenFor(row: string): RawFields {
    return this.#given.answers[row] ?? {};
  }

  giveAnswers(row: string, answers: RawFields): void {
    this.#given = { ...this.#given, answers: { ...this.#given.answers, [row]: answers } };
  }

  /** Rolls every die that is missing, as far as the next choice that is the DM's. */
  rollMissing(): void {
    this.#rollingFor = this.#asEdit;
  }

  /** Plays the next slice of a long re-run. */
  runNextSlice(): void {
    this.#slices++;
  }

  readonly #asEdit: Edit = $derived.by(() => {
    const { kind, index, command } = this;
    const line = this.#replacing;
    const answers = this.#answers;
    void this.#given;
    const replacing: NonNullable<Extract<Edit, { command: Command }>['replacing']> = {
      dice: firstOf(recorded(this.#dice), line?.dice ?? noDice),
      answers: (question) => stillFitting(question, answers[question.key]) ?? line?.answers(question),
    };
    return kind === 'remove' ? { kind, index } : { kind, index, command, replacing };
  });

  readonly #run: Preview = $derived.by(() => {
    void this.session.revision;
    const roll = (row: string, wanted: readonly DieKey[]): Die[] => {
      const dice = wanted.flatMap((key) => freshDice(key) ?? []);
      this.#spare.add(row, dice);
      return dice;
    };
    return startPreview(this.session.game, this.#asEdit, {
      given: this.#given,
      stem: this.#stem,
      ...(this.#rollingFor === this.#asEdit && { roll }),
    });
  });

  readonly preview: Amendment | Refused = $derived.by(() => {
    void this.#slices;
    const until = performance.now() + SLICE_MS;
    return this.#run(() => performance.now() > until);
  });

  /** The preview or, while a half-typed input is refused, the one before it. */
  readonly shown: Amendment | null = $derived.by(() => {
    if (this.preview.kind === 'amendment') this.#lastValid = this.preview;
    return this.#lastValid;
  });

  /** Why the amendment cannot be applied yet. */
  readonly obstacle: string | null = $derived.by(() => {
    const { preview } = this;
    const typo = Object.values(this.typing).find(({ problem }) => problem)?.problem;
    if (typo) return typo;
    if (preview.kind === 'refusal') return preview.reason;
    if (preview.left > 0) return `Playing what followed: at most ${counted(preview.left, 'step')} to go…`;
    if (isWaiting(preview)) return 'A step is waiting for dice or an answer.';
    return null;
  });

  /** Whether applying the amendment would change nothing. */
  readonly changesNothing: boolean = $derived.by(() => {
    const { step, grounds } = this;
    const amended = this.shown?.rows[0].amended;
    const sameGrounds =
      grounds.why.trim() === this.#openingReason && grounds.tagsText === (step.command.tags ?? []).join(', ');
    return this.kind === 'change' && !!amended && playsAlike(amended, step) && sameGrounds;
  });

  apply(): string | null {
    const { preview, obstacle } = this;
    if (obstacle || preview.kind === 'refusal') return obstacle;
    return this.grounds.use((why, tags) =>
      this.session.rewrite((game) => applyAmendment(game, preview, { why, tags })),
    );
  }
}
