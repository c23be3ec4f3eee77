import { omit } from 'es-toolkit';
import type { DiceSource, Die } from '../dice/die';
import { firstOf, recorded, sameKey } from '../dice/rolls';
import { withCopy } from '../engine/commands';
import { decide, type Decision } from '../engine/decide';
import type { Step } from '../engine/step';
import type { RawFields } from '../forms/values';
import type { PlayState } from '../model/state';
import { stillFitting, type AnswerSource, type ChoiceQuestion } from '../rules/questions';
import type { Command, Fact } from '../rules/registered';
import type { RuleSystem } from '../rules/system/system';

/** Dice and answers that already exist. */
export interface Inputs {
  dice: readonly Die[];
  answers: RawFields | undefined;
}

export const inputsOf = ({ rolls, command }: Step): Inputs => ({ dice: rolls, answers: command.answers });

export interface Retrial {
  id: string;
  command: Command;
  /** The played step that this one replaces. */
  original: Step | null;
  /** The facts that brought foes into the fight as it was played. The foes keep those ids if this step now brings them. */
  arrivals?: readonly Fact[];
  /** The DM's replacements for the step's own dice and answers. */
  replacing?: { dice: DiceSource; answers: AnswerSource };
  /** Is called for each question that the step has an answer to. */
  onanswer?(question: ChoiceQuestion, answer: string): void;
}

/**
 * Decides a step with its own dice and answers, and then with `spare` ones. Those of its own that it no longer needs
 * stay with it, for a later amendment.
 */
export function redecide(
  system: RuleSystem,
  state: PlayState,
  { id, command, original, arrivals = [], replacing, onanswer }: Retrial,
  spare: readonly Inputs[],
): Decision {
  const sources = original ? [inputsOf(original), ...spare] : spare;
  const dice = firstOf(...(replacing ? [replacing.dice] : []), ...sources.map(({ dice }) => recorded(dice)));
  const answerTo: AnswerSource = (question) => {
    let answer = replacing?.answers(question);
    for (const { answers } of sources) answer ??= stillFitting(question, answers?.[question.key]);
    if (answer !== undefined) onanswer?.(question, answer);
    return answer;
  };
  const whole = withCopy(command, original?.facts ?? []);
  const unanswered = 'answers' in whole ? (omit(whole, ['answers']) as Command) : whole;
  const played = arrivals.length > 0 ? (original?.facts ?? []).concat(arrivals) : original?.facts;
  const decision = decide(system, state, id, unanswered, dice, answerTo, played);
  if (decision.kind !== 'step' || !original) return decision;

  const { step } = decision;
  const kept = original.command.answers;
  step.rolls.push(...original.rolls.filter((die) => !step.rolls.some((used) => sameKey(used, die))));
  if (kept) step.command = { ...step.command, answers: { ...kept, ...step.command.answers } };
  return decision;
}
