import { applyAmendment, previewAmendment, remarksOn } from '../amend/amendment';
import type { DiceSource } from '../dice/die';
import { firstOf, rolledBy, type Roller } from '../dice/rolls';
import { typedInOrder } from '../dice/typed';
import type { Decision } from '../engine/decide';
import { Game } from '../engine/game';
import type { Step } from '../engine/step';
import type { Journal } from '../log/journal';
import { INITIAL_STATE } from '../model/state';
import { answersInOrder, usualAnswers } from '../rules/questions';
import { findSystem, systemOf } from '../systems/registry';
import { playOffer } from '../tactics/offer';
import { attempt, refuse, type Refused } from '../util/refusal';
import { counted } from '../util/text';
import { editFrom } from './edit';
import { load, readLoad, type LoadedFiles } from './load';
import { parseLine, type Play, type Rewrite } from './parse';
import { isKeyword, joined, splitWords } from './words';

const MOST_SCRIPT_LINES = 1_000_000;

interface Remark {
  line: number;
  text: string;
}

export type ScriptResult = { kind: 'played'; game: Game; remarks: Remark[] } | ({ kind: 'refusal' } & Remark);

/**
 * Says which typed faces a step did not use. A damage die is often thrown along with an attack that then misses, so
 * that is only worth a remark. A plain roll, check or save with a die too many is a mistake.
 */
export function spareFaces({ command, faces }: Omit<Play, 'answers'>, step: Step): string | null {
  const used = step.rolls.filter(({ typed }) => typed).length;
  if (faces.length <= used) return null;
  const text = `${counted(faces.length, 'face was', 'faces were')} given, but the rules asked for ${used}.`;
  return ['roll', 'check', 'save'].includes(command.type) ? refuse(text) : text;
}

function refuseLine({ reason, overrulable }: Refused, what: string): never {
  return refuse(reason + (overrulable ? ` To allow it, start ${what} with “overrule”.` : ''));
}

function stepOf(decision: Decision): Step {
  if (decision.kind === 'step') return decision.step;
  if (decision.kind === 'question') refuse(`${decision.question.label} needs dice.`);
  return refuseLine(decision, 'the line');
}

class ScriptRun {
  readonly remarks: Remark[] = [];
  readonly #stepOfLine = new Map<number, string>();

  constructor(
    readonly game: Game,
    private readonly fresh: DiceSource,
    private readonly files: LoadedFiles,
  ) {}

  run(text: string, line: number): void {
    const loading = readLoad(text);
    if (loading) {
      const last = this.game.steps.at(-1);
      for (const remark of load(this.game, loading, this.files.get(text)))
        this.remarks.push({ line, text: remark });
      const step = this.game.steps.at(-1);
      if (step && step.id !== last?.id) this.#stepOfLine.set(line, step.id);
      return;
    }
    const { system, state, journal } = this.game;
    const stepOfLine = (number: number): Step => this.#stepOf(number).step;
    const instruction = parseLine(text, { system, state, journal, stepOfLine });
    if (instruction.kind === 'undo') this.game.undo();
    else if (instruction.kind === 'redo') this.game.redo();
    else if (instruction.kind === 'play') this.#play(instruction, line);
    else if (instruction.kind === 'auto') this.#playTurn(instruction, line);
    else if (instruction.kind === 'rewind') this.game.rewind(this.#stepOf(instruction.number).index + 1);
    else if (instruction.kind === 'dispute') {
      const { type, number, why, tags } = instruction;
      this.game.disputes.move(type, this.#stepOf(number).step, why, tags);
    } else if (instruction.kind !== 'blank') this.#amend(instruction, line);
  }

  #play(play: Play, line: number): void {
    const step = stepOf(
      this.game.decide(
        play.command,
        firstOf(typedInOrder(play.faces), this.fresh),
        answersInOrder(play.answers, usualAnswers),
      ),
    );
    const spare = spareFaces(play, step);
    if (spare) this.remarks.push({ line, text: spare });
    this.game.commit(step);
    this.#stepOfLine.set(line, step.id);
  }

  #playTurn({ faces, answers }: Omit<Play, 'command'>, line: number): void {
    const dice = firstOf(typedInOrder(faces), this.fresh);
    const [first] = playOffer(this.game, dice, answersInOrder(answers, usualAnswers));
    if (first) this.#stepOfLine.set(line, first.id);
  }

  #stepOf(number: number): { step: Step; index: number } {
    const { steps } = this.game;
    const id = this.#stepOfLine.get(number) ?? refuse(`Line ${number} made no step.`);
    const index = steps.findLastIndex((step) => step.id === id);
    return { step: steps[index] ?? refuse(`The step of line ${number} has been undone or skipped.`), index };
  }

  #amend(rewrite: Rewrite, line: number): void {
    const { game } = this;
    const { edit, play } = editFrom(game, this.#stepOf(rewrite.number).index, rewrite);
    const amendment = previewAmendment(game, edit, { unattended: this.fresh });
    if (amendment.kind === 'refusal') refuseLine(amendment, 'the new command');
    const step = stepOf(amendment.edited);
    const spare = play && spareFaces(play, step);
    if (spare) this.remarks.push({ line, text: spare });
    applyAmendment(game, amendment);
    this.#stepOfLine.set(line, step.id);
    for (const text of remarksOn(amendment)) this.remarks.push({ line, text });
  }
}

function found(text: string, journal: Journal): Game | undefined {
  const [first, ...rest] = splitWords(text);
  if (!first) return undefined;
  if (!isKeyword(first, 'campaign')) refuse('A script starts by naming its game, as in: campaign craftsmen.');
  const game = new Game(systemOf(joined(rest)), journal);
  game.play({ type: 'found', house: {}, diceHabits: INITIAL_STATE.diceHabits });
  return game;
}

/** Loads the content of the game that a script names. It is awaited before the script is run. */
export async function loadContentFor(script: string): Promise<void> {
  const [line = ''] = /^[^\S\r\n]*campaign\b.*/im.exec(script) ?? [];
  const named = attempt(() => findSystem(joined(splitWords(line).slice(1))));
  if (named.kind === 'value') await named.value?.content.load?.();
}

/** Plays a whole script into an empty journal. Every die that it does not give is rolled. */
export function runScript(
  script: string,
  journal: Journal,
  roller: Roller,
  files: LoadedFiles = new Map(),
): ScriptResult {
  const lines = script.split(/\r\n|\r|\n/, MOST_SCRIPT_LINES + 1);
  if (lines.length > MOST_SCRIPT_LINES) {
    return { kind: 'refusal', line: lines.length, text: `A script has at most ${MOST_SCRIPT_LINES} lines.` };
  }
  let run: ScriptRun | undefined;
  for (const [index, text] of lines.entries()) {
    const outcome = attempt(() => {
      if (run) return run.run(text, index + 1);
      const game = found(text, journal);
      run = game && new ScriptRun(game, rolledBy(roller), files);
    });
    if (outcome.kind === 'refusal') return { kind: 'refusal', line: index + 1, text: outcome.reason };
  }
  return run
    ? { kind: 'played', game: run.game, remarks: run.remarks }
    : {
        kind: 'refusal',
        line: 1,
        text: 'The script is empty. It starts by naming its game, as in: campaign craftsmen.',
      };
}
