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
import { attempt, refuse, type Refused } from '#shared/util/refusal';
import { counted } from '#shared/util/text';
import { freshDice } from '../roller';
import type { Session } from '../session.svelte';
import { Grounds } from './grounds.svelte';
import type { SavedEdit } from './saved-edit';
import { SpareDice, withDice } from './spare-dice';
import { templatesFor } from './templates';

/** What has been typed into an input, which stays as typed even while it makes no sense. */
interface Typing {
  text: string;
  problem: string | null;
}

/** A command without what the log added to it. */
function bare(command: Command): Command {
  const rest = { ...command };
  delete rest.amended;
  delete rest.tags;
  return rest;
}

/** What the key of a die's box starts with, among the inputs. */
export const DIE = 'die-box ';

/** A long re-run lets the screen draw, and the DM type, this often. */
const SLICE_MS = 100;

/** An amendment while the DM works it out. Nothing of it is in the play log. */
export class Draft {
  readonly step: Step;
  readonly grounds: Grounds;
  #kind: Edit['kind'] = $state('change');
  command: Command;
  /** The optional inputs that the DM has asked for. */
  revealed: string[] = $state.raw([]);
  typing: Record<string, Typing> = $state.raw({});
  #dice: Die[] = $state.raw([]);
  #answers: RawFields = $state.raw({});
  /** The faces and answers of a typed line, where the command came from one. */
  #line: SavedEdit['line'] = $state.raw(null);
  /** What is typed in the box for another command, and in the boxes that answer a question, by its key. */
  typedLine: string = $state('');
  replies: RawFields = $state({});
  /** Whether it began from something that the DM had given already, such as a line in the command bar. */
  isAdopted: boolean = false;
  /** How it stood before the DM changed anything. */
  readonly opening: Pick<Draft, 'edit' | 'why' | 'typedTags'>;
  /** Saving its draft adds records to the log, which must not change the ids of what it creates. */
  readonly #stem: string;
  #replacing: ReturnType<typeof replacingFrom> | null = $state.raw(null);
  #given: Given = $state.raw(NOTHING_GIVEN);
  readonly #openingReason: string;
  #lastSound: Amendment | null = null;
  readonly #spare: SpareDice;
  /** The edit whose missing dice the DM has had rolled. Any change to it asks again. */
  #rollingFor: Edit | null = $state.raw(null);
  #slices = $state(0);

  constructor(
    private readonly session: Session,
    readonly index: number,
  ) {
    const { game, campaign } = session;
    this.step = game.steps[index] ?? refuse('There is no such step.');
    this.command = $state.raw(bare(this.step.command));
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

  /** The id under which it is kept while it is not applied. */
  get id(): string {
    return `amend ${this.step.id}`;
  }

  /** The table on which the command is played. */
  readonly before: PlayState = $derived.by(() =>
    this.session.game.stateAfter(keptBy(this.session.game, this)),
  );

  /** Whether the command is a step of its own, and no new form of the one in hand. */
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
      // A die's box is not there to be mended when the draft comes back.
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
    const templates = templatesFor(this.session.system, this.before);
    const likeliest =
      kind === 'amends' ? templates.find(({ command }) => command.type === 'heal') : undefined;
    const template = this.isNewStep ? (likeliest ?? templates[0]) : undefined;
    this.start(template?.command ?? bare(this.step.command));
  }

  /** Puts another command in place of the one that is being edited. */
  start(given: Command, line: SavedEdit['line'] = null): void {
    const isNewToTheLog = this.isNewStep || given.type !== this.step.command.type;
    const command = isNewToTheLog ? arrivingHidden(given, this.before) : given;
    [this.command, this.revealed, this.typing, this.#dice, this.#answers] = [command, [], {}, [], {}];
    this.#line = line && { faces: line.faces, answers: line.answers };
    this.#replacing = line && replacingFrom({ ...line, command });
    this.#lastSound = null;
  }

  adopt(edit: Edit, line: Play | null): void {
    this.isAdopted = true;
    this.kind = edit.kind;
    if (edit.kind !== 'remove') this.start(bare(edit.command), line);
    if (edit.why) this.grounds.why = edit.why;
    if (edit.tags?.length) this.grounds.tagsText = edit.tags.join(', ');
  }

  readonly inputs: Input[] = $derived.by(() => [
    ...inputsFor(this.session.system, this.before, this.command),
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

  /** Holds the amendment up for as long as a die's box holds something that is no face of it. */
  flagDie(key: string, problem: string | null): void {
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
  goOn(): void {
    this.#slices++;
  }

  readonly #asEdit: Edit = $derived.by(() => {
    const { kind, index, command } = this;
    const [line, answers] = [this.#replacing, this.#answers];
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
    if (this.preview.kind === 'amendment') this.#lastSound = this.preview;
    return this.#lastSound;
  });

  /** Why it cannot be applied yet. */
  readonly obstacle: string | null = $derived.by(() => {
    const { preview } = this;
    const typo = Object.values(this.typing).find(({ problem }) => problem)?.problem;
    if (typo) return typo;
    if (preview.kind === 'refusal') return preview.reason;
    if (preview.left > 0) return `Playing what followed: at most ${counted(preview.left, 'step')} to go…`;
    if (isWaiting(preview)) return 'A step is waiting for dice or an answer.';
    return null;
  });

  /** Whether applying it would leave everything as it is. */
  readonly isIdle: boolean = $derived.by(() => {
    const [{ step, grounds }, amended] = [this, this.shown?.rows[0].amended];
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
