import { dequal } from 'dequal';
import {
  applyAmendment,
  isInOlderFight,
  isWaiting,
  previewAmendment,
  type Amendment,
  type Edit,
} from '../../src-shared/amend/amendment';
import { correctionFor, correctionsOf } from '../../src-shared/amend/difference';
import { adjustmentsFor, changedOptions, inputsFor } from '../../src-shared/amend/inputs';
import type { Input } from '../../src-shared/amend/lister';
import { NOTHING_GIVEN, type Call, type Given } from '../../src-shared/amend/rows';
import { firstOf, noDice, recorded, sameKey, type Die } from '../../src-shared/dice/rolls';
import { replacingFrom } from '../../src-shared/language/edit';
import type { Play } from '../../src-shared/language/parse';
import type { Command, Typed } from '../../src-shared/play/commands';
import { stillFitting } from '../../src-shared/play/questions';
import { arrivingHidden } from '../../src-shared/play/secrecy/arrivals';
import type { PlayState } from '../../src-shared/play/state';
import type { Step } from '../../src-shared/play/step';
import { attempt, refuse, type Refused } from '../../src-shared/refusal';
import { distinct } from '../../src-shared/text';
import { Grounds } from '../history/grounds.svelte';
import { diceFor, freshDice } from '../store/roller';
import type { Session } from '../store/session.svelte';
import type { SavedEdit } from './saved-edit';
import { loadSpareDice, storeSpareDice } from './spare-dice';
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

const withDice = (dice: readonly Die[], more: readonly Die[]): Die[] => [
  ...dice.filter((die) => !more.some((other) => sameKey(die, other))),
  ...more,
];

/** An amendment while the DM works it out. Nothing of it is in the play log. */
export class Draft {
  readonly step: Step;
  /** The table just before the step. */
  readonly before: PlayState;
  readonly isOlder: boolean;
  /** Whether the present already holds a correction of it, which this one would take the place of. */
  readonly isCorrected: boolean;
  readonly grounds: Grounds;
  #kind: Edit['kind'] = $state('change');
  command: Command;
  /** The optional inputs that the DM has asked for. */
  revealed: string[] = $state.raw([]);
  typing: Record<string, Typing> = $state.raw({});
  #dice: Die[] = $state.raw([]);
  #answers: Typed = $state.raw({});
  /** The faces and answers of a typed line, where the command came from one. */
  #line: SavedEdit['line'] = $state.raw(null);
  /** What is typed in the box for another command, and in the boxes that answer a question, by its key. */
  typedLine: string = $state('');
  replies: Typed = $state({});
  /** Whether it began from a line in the command bar. */
  isAdopted: boolean = false;
  /** How it stood before the DM changed anything. */
  readonly opening: Pick<Draft, 'edit' | 'why' | 'typedTags'>;
  /** Saving its draft adds records to the log, which must not change the ids of what it creates. */
  readonly #stem: string;
  #replacing: ReturnType<typeof replacingFrom> | null = $state.raw(null);
  #given: Given = $state.raw(NOTHING_GIVEN);
  readonly #openingReason: string;
  #lastSound: Amendment | null = null;

  constructor(
    private readonly session: Session,
    readonly index: number,
  ) {
    const { game, campaign } = session;
    this.step = game.steps[index] ?? refuse('There is no such step.');
    this.before = game.stateAfter(index);
    this.isOlder = isInOlderFight(game, index);
    this.isCorrected = this.isOlder && correctionsOf(game, index).length > 0;
    this.command = $state.raw(bare(this.step.command));
    this.#given = { ...NOTHING_GIVEN, dice: loadSpareDice(campaign) };
    const { amended, tags = [] } = this.step.command;
    this.grounds = new Grounds(() =>
      this.#kind === 'change' ? distinct([...tags, ...changedOptions(this.step.command, this.command)]) : [],
    );
    const contest = session.contests.find(({ entry }) => entry.index === index)?.motion;
    this.#openingReason = contest?.why || (amended?.why ?? '');
    this.grounds.why = this.#openingReason;
    this.#stem = game.nextId;
    this.opening = { edit: this.edit, why: this.why, typedTags: null };
  }

  /** The id under which it is kept while it is not applied. */
  get id(): string {
    return `amend ${this.step.id}`;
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
    const [template] = templatesFor(this.session.system, this.before);
    this.start(kind === 'insert' && template ? template.command : bare(this.step.command));
  }

  /** Puts another command in place of the one that is being edited. */
  start(given: Command, line: SavedEdit['line'] = null): void {
    const isNewToTheLog = this.#kind === 'insert' || given.type !== this.step.command.type;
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
    ...adjustmentsFor(this.before, this.command, this.shown?.edited.adjustable ?? []),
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
    this.revealed = distinct([...this.revealed, input.field.key]);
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

  call(matter: string, call: Call): void {
    this.#given = { ...this.#given, calls: { ...this.#given.calls, [matter]: call } };
  }

  diceGivenFor(row: string): readonly Die[] {
    return this.#given.dice[row] ?? [];
  }

  giveDice(row: string, dice: readonly Die[]): void {
    this.#given = {
      ...this.#given,
      dice: { ...this.#given.dice, [row]: withDice(this.diceGivenFor(row), dice) },
    };
    storeSpareDice(this.session.campaign, this.#given.dice);
  }

  answersGivenFor(row: string): Typed {
    return this.#given.answers[row] ?? {};
  }

  giveAnswers(row: string, answers: Typed): void {
    this.#given = { ...this.#given, answers: { ...this.#given.answers, [row]: answers } };
  }

  /** Rolls every die that is missing, as far as the next choice that is the DM's. */
  rollMissing(): void {
    for (;;) {
      const { preview } = this;
      const row = preview.kind === 'amendment' ? preview.rows.find(({ question }) => question) : undefined;
      if (row?.question?.kind !== 'dice') return;
      this.giveDice(row.key, diceFor(row.question, ''));
    }
  }

  #previewWith(grounds: Pick<Edit, 'why' | 'tags'>): Amendment | Refused {
    const { kind, index, command } = this;
    const line = this.#replacing;
    const answers = this.#answers;
    const replacing: NonNullable<Extract<Edit, { command: Command }>['replacing']> = {
      dice: firstOf(recorded(this.#dice), line?.dice ?? noDice),
      answers: (question) => stillFitting(question, answers[question.key]) ?? line?.answers(question),
    };
    const edit: Edit =
      kind === 'remove' ? { kind, index, ...grounds } : { kind, index, command, replacing, ...grounds };
    return previewAmendment(this.session.game, edit, {
      given: this.#given,
      withinFight: this.isOlder,
      stem: this.#stem,
    });
  }

  readonly preview: Amendment | Refused = $derived.by(() => {
    void this.session.revision;
    return this.#previewWith({});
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
    if (isWaiting(preview)) return 'A step is waiting for dice or an answer.';
    return null;
  });

  /** Whether applying it would leave everything as it is. */
  readonly isIdle: boolean = $derived.by(() => {
    const [{ step, grounds }, amended] = [this, this.shown?.rows[0].amended];
    const essence = ({ facts, rolls }: Step): unknown => [facts, rolls.map(({ face }) => face).sort()];
    const sameGrounds =
      grounds.why.trim() === this.#openingReason && grounds.tagsText === (step.command.tags ?? []).join(', ');
    return (
      this.kind === 'change' &&
      !this.isCorrected &&
      !!amended &&
      dequal(essence(amended), essence(step)) &&
      sameGrounds
    );
  });

  apply(): string | null {
    if (this.obstacle) return this.obstacle;
    return this.grounds.use((why, tags) =>
      this.session.rewrite((game) => {
        const amendment = this.#previewWith({ why, tags });
        if (amendment.kind === 'refusal') refuse(amendment.reason);
        if (!this.isOlder) return applyAmendment(game, amendment);
        const decision = game.play(correctionFor(game, amendment), freshDice);
        if (decision.kind === 'refusal') refuse(decision.reason);
      }),
    );
  }
}
