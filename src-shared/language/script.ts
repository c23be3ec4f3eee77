import { firstOf, rolledBy, typedInOrder, type DiceSource, type Roller } from '../dice/rolls';
import type { Journal } from '../log/journal';
import type { Decision } from '../play/decide';
import { Game } from '../play/game';
import { answersInOrder, noAnswers, usualAnswers } from '../play/questions';
import { INITIAL_STATE } from '../play/state';
import type { Step } from '../play/step';
import { attempt, refuse } from '../refusal';
import { systemOf } from '../systems/registry';
import { counted } from '../text';
import { parseLine, type Instruction, type Play } from './parse';
import { isKeyword, joined, splitWords } from './words';

export const MOST_SCRIPT_LINES = 1_000_000;

export interface Remark {
  line: number;
  text: string;
}

export type ScriptResult = { kind: 'played'; game: Game; remarks: Remark[] } | ({ kind: 'refusal' } & Remark);

/**
 * Says which typed faces a step did not use. A damage die is often thrown along with an attack that then misses, so
 * that is only worth a remark. A plain roll or check with a die too many is a mistake.
 */
export function spareFaces({ command, faces }: Omit<Play, 'answers'>, step: Step): string | null {
  const used = step.rolls.filter(({ typed }) => typed).length;
  if (faces.length <= used) return null;
  const text = `${counted(faces.length, 'face was', 'faces were')} given, but the rules asked for ${used}.`;
  return command.type === 'roll' || command.type === 'check' ? refuse(text) : text;
}

function stepOf(decision: Decision): Step {
  if (decision.kind === 'step') return decision.step;
  if (decision.kind === 'question') refuse(`${decision.question.label} needs dice.`);
  return refuse(
    decision.reason + (decision.overrulable ? ' To allow it, start the line with “overrule”.' : ''),
  );
}

class ScriptRun {
  readonly remarks: Remark[] = [];
  readonly #stepOfLine = new Map<number, string>();

  constructor(
    readonly game: Game,
    private readonly fresh: DiceSource,
  ) {}

  run(text: string, line: number): void {
    const instruction = parseLine(text, this.game);
    if (instruction.kind === 'undo') this.game.undo();
    else if (instruction.kind === 'redo') this.game.redo();
    else if (instruction.kind === 'amend') this.#amend(instruction, line);
    else if (instruction.kind === 'play') this.#play(instruction, line);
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

  #amend({ number, read }: Extract<Instruction, { kind: 'amend' }>, line: number): void {
    const { game } = this;
    const id =
      this.#stepOfLine.get(number) ?? refuse(`Line ${number} made no step, so there is nothing to amend.`);
    const index = game.steps.findLastIndex((step) => step.id === id);
    if (index < 0) refuse(`The step of line ${number} has been undone or skipped.`);
    const { command, faces, answers } = read({ system: game.system, state: game.stateAfter(index) });
    const amendment = game.previewAmendment(
      index,
      command,
      typedInOrder(faces),
      this.fresh,
      answersInOrder(answers, noAnswers),
    );
    if (amendment.kind === 'refusal') refuse(amendment.reason);
    const spare = amendment.steps[0] && spareFaces({ command, faces }, amendment.steps[0]);
    if (spare) this.remarks.push({ line, text: spare });
    game.amend(amendment);
    this.#stepOfLine.set(line, id);
    this.remarks.push(...amendment.report.map((text) => ({ line, text })));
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

/** Plays a whole script into an empty journal. Every die that it does not give is rolled. */
export function runScript(script: string, journal: Journal, roller: Roller): ScriptResult {
  const lines = script.split(/\r\n|\r|\n/, MOST_SCRIPT_LINES + 1);
  if (lines.length > MOST_SCRIPT_LINES) {
    return { kind: 'refusal', line: lines.length, text: `A script has at most ${MOST_SCRIPT_LINES} lines.` };
  }
  let run: ScriptRun | undefined;
  for (const [index, text] of lines.entries()) {
    const outcome = attempt(() => {
      if (run) return run.run(text, index + 1);
      const game = found(text, journal);
      run = game && new ScriptRun(game, rolledBy(roller));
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
