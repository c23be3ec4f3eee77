import { applyAmendment, previewAmendment, remarksOn, type Edit } from '#shared/amend/amendment';
import type { DiceSource } from '#shared/dice/die';
import { firstOf, rolledBy } from '#shared/dice/rolls';
import { typedInOrder } from '#shared/dice/typed';
import { Game } from '#shared/engine/game';
import { forecastsOf } from '#shared/features/actions/actions';
import { tileText } from '#shared/grid/geometry';
import { Chronicle } from '#shared/history/chronicle';
import { recapOf } from '#shared/history/recap';
import { editFrom } from '#shared/language/edit';
import { parseLine, type Play } from '#shared/language/parse';
import type { Table as Scene } from '#shared/language/verb';
import { Journal } from '#shared/log/journal';
import { logEntriesOf, overruledIn } from '#shared/rules/facts';
import { answersInOrder, usualAnswers } from '#shared/rules/questions';
import type { Command } from '#shared/rules/registered';
import { sectionsOf } from '#shared/rules/sheet-sections';
import { playOffer } from '#shared/tactics/offer';
import { attempt, Refusal, type Refused } from '#shared/util/refusal';
import { playersLinesOf } from '#shared/views/log';
import { reportOf } from '#shared/views/report';
import { playersViewOf } from '#shared/views/view';
import { played } from './script';
import { seededRoller } from './seeded';
import { deepFreeze, range, throughJson } from './values';

function playIn(line: string, scene: Scene): Play {
  const instruction = parseLine(line, scene);
  if (instruction.kind !== 'play') throw new Error(`“${line}” makes no step.`);
  return instruction;
}

/** A game driven by the command language. Its states and records are frozen, so a rule that mutates one throws. */
export class Table {
  /** What the latest amendment skipped or passed. */
  remarks: string[] = [];
  readonly #fresh: DiceSource;
  readonly #stepOfLine = new Map<string, string>();

  constructor(
    readonly game: Game,
    seed = 1,
  ) {
    this.#fresh = rolledBy(seededRoller(seed));
    this.#freeze();
  }

  /** Plays one or more lines, none of which may be refused. `amend 3 …` counts steps, the founding one being 1. */
  play(lines: string) {
    for (const line of lines.split('\n').map((each) => each.trim())) {
      const refused = this.attempt(line);
      if (refused) throw new Error(`“${line}” was refused: ${refused.reason}`);
    }
    return this;
  }

  /** Plays one line, and gives its refusal if there is one. */
  attempt(line: string): Refused | null {
    const before = this.records.length;
    const outcome = attempt(() => this.#run(line));
    this.#freeze();
    if (outcome.kind === 'value') return null;
    if (this.records.length !== before) throw new Error(`“${line}” was refused, and yet was recorded.`);
    return outcome;
  }

  /** Plays a command that only a screen sends, and gives its refusal if there is one. */
  send(command: Command): Refused | null {
    const decision = this.game.play(command, this.#fresh, usualAnswers);
    this.#freeze();
    return decision.kind === 'refusal' ? decision : null;
  }

  /** What an edit would lead to, with every missing die rolled. */
  preview(edit: Edit) {
    return previewAmendment(this.game, edit, { unattended: this.#fresh });
  }

  /** Why a line makes no sense. It must be refused, with no offer to overrule. */
  refusal(line: string) {
    return this.#reason(line, false);
  }

  /** Why a rule forbids a line. It must be refused, with an offer to overrule. */
  objection(line: string) {
    return this.#reason(line, true);
  }

  /** Replaces the step that an earlier line made, found by that line's text. */
  amend(earlier: string, replacement: string) {
    const index = this.game.steps.findIndex(({ id }) => id === this.#stepOfLine.get(earlier));
    if (index < 0) throw new Error(`No standing step was made by “${earlier}”.`);
    return this.play(`amend ${index + 1} ${replacement}`);
  }

  /** Ends `count` turns, and lists the turns that follow. */
  nextTurns(count: number) {
    return range(1, count).map(() => this.play('next').turn);
  }

  /** The table as it would be after a restart. */
  reloaded() {
    const journal = new Journal({ campaign: 'test', stored: throughJson(this.records), now: () => 0 });
    return new Table(new Game(this.game.system, journal));
  }

  get state() {
    return this.game.state;
  }

  get records() {
    return this.game.journal.records;
  }

  get report() {
    return reportOf(this.game.system, this.state);
  }

  get players() {
    return playersViewOf(this.game);
  }

  /** The players' recap of the whole campaign. */
  get recap() {
    return recapOf(new Chronicle(this.game), { from: 0, to: this.game.steps.length }, 'players');
  }

  /** The round and who is acting, such as "2 Maren". */
  get turn() {
    return `${this.report.round} ${this.report.active}`;
  }

  get names() {
    return this.state.creatures.map(({ name }) => name);
  }

  get initiatives() {
    return this.report.combatants.map(({ initiative }) => initiative);
  }

  get playersLog() {
    const { game } = this;
    return game.steps.flatMap((step, at) => playersLinesOf(game.system, game.stateAfter(at), step));
  }

  get lastStep() {
    return this.game.steps.at(-1)!;
  }

  /** The log rows of the latest step. */
  get logEntries() {
    return logEntriesOf(this.lastStep.facts);
  }

  get told() {
    return this.logEntries.map(({ text }) => text);
  }

  /** The latest step's arithmetic, such as "Strength: +6". */
  get breakdown() {
    return this.logEntries
      .flatMap(({ breakdown = [] }) => breakdown.flat())
      .map(({ label, value, dice }) =>
        [label, ...[value ?? dice?.map(({ face }) => face).join(' ') ?? []].flat()].join(': '),
      );
  }

  /** The objections that the latest step was played over. */
  get overruled() {
    return overruledIn(this.lastStep.facts);
  }

  combatant(name: string) {
    const found = this.report.combatants.find((combatant) => combatant.name === name);
    if (!found) throw new Error(`${name} is not at the table.`);
    return found;
  }

  hp(name: string) {
    return this.combatant(name).hp;
  }

  /** Its top left tile, such as "4,7". */
  at(name: string) {
    const { at } = this.combatant(name);
    return at && tileText(at);
  }

  /** The latest roll's total. */
  get total() {
    return this.report.lastRoll?.total;
  }

  /** What the rules asked in the latest step, and were told. */
  get answers() {
    return Object.values(this.lastStep.command.answers ?? {});
  }

  /** In alphabetical order. */
  conditions(name: string) {
    return this.combatant(name).conditions.toSorted();
  }

  /** The figures that the system shows for a creature, by label. */
  sheet(name: string) {
    const creature = this.state.creatures.find((each) => each.name === name)!;
    const figures = sectionsOf(this.game.system, creature, this.state.house).flatMap((part) => part.figures);
    return Object.fromEntries(figures.map(({ label, value }) => [label, value]));
  }

  /** The odds of a line, which is not played. */
  forecasts(line: string) {
    return forecastsOf(this.game.system, this.state, playIn(line, this.game).command);
  }

  #reason(line: string, overrulable: boolean) {
    const refused = this.attempt(line);
    if (!refused) throw new Error(`“${line}” was accepted.`);
    if (refused.overrulable !== overrulable) {
      throw new Error(`“${line}” ${overrulable ? 'cannot' : 'can'} be overruled: ${refused.reason}`);
    }
    return refused.reason;
  }

  #freeze() {
    deepFreeze(this.records.at(-1));
    deepFreeze(this.state);
  }

  #run(line: string) {
    const { game } = this;
    const instruction = parseLine(line, game);
    if (instruction.kind === 'undo') game.undo();
    if (instruction.kind === 'redo') game.redo();
    if (instruction.kind === 'play') {
      const decision = game.play(
        instruction.command,
        firstOf(typedInOrder(instruction.faces), this.#fresh),
        answersInOrder(instruction.answers, usualAnswers),
      );
      if (decision.kind === 'question') throw new Error(`“${line}” asked for ${decision.question.label}.`);
      if (decision.kind === 'refusal') throw new Refusal(decision.reason, decision.overrulable);
      this.#stepOfLine.set(line, decision.step.id);
    }
    if (instruction.kind === 'auto')
      playOffer(
        game,
        firstOf(typedInOrder(instruction.faces), this.#fresh),
        answersInOrder(instruction.answers, usualAnswers),
      );
    if (instruction.kind === 'rewind') game.rewind(instruction.number);
    if (instruction.kind === 'dispute')
      game.disputes.move(
        instruction.type,
        game.steps[instruction.number - 1],
        instruction.why,
        instruction.tags,
      );
    if ('read' in instruction) {
      const { edit } = editFrom(game, instruction.number - 1, instruction);
      const amendment = this.preview(edit);
      if (amendment.kind === 'refusal') throw new Refusal(amendment.reason, amendment.overrulable);
      applyAmendment(game, amendment);
      this.remarks = remarksOn(amendment);
    }
  }
}

/** A new campaign of a system, with these lines played. Any die that they do not give comes from the seed. */
export const tableOf = (system: string, lines = '', seed = 1) =>
  new Table(played(`campaign ${system}`).game, seed).play(lines);

export const craftsmen = (lines = '') => tableOf('craftsmen', lines);

export const freeform = (lines = '') => tableOf('freeform', lines);
