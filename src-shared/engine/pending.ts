// A command that waits for the DM to give dice, an answer or an overruling. Nothing of it is in the log while it waits:
// it is decided again from the start with all that has been given, until it makes a step.

import type { DiceSource, Die } from '../dice/die';
import { firstOf, recorded } from '../dice/rolls';
import { typedInOrder, type TypedFace } from '../dice/typed';
import { tagged } from '../features/campaign/notes';
import { rollingSideOf } from '../model/creature';
import { findCreature, type PlayState } from '../model/state';
import { answersInOrder, noAnswers, type AnswerSource, type Question } from '../rules/questions';
import type { Command, Fact } from '../rules/registered';
import { isSecret } from '../rules/secret';
import { evolve } from './evolve';
import type { Game } from './game';
import type { Step } from './step';

/** Faces and answers that the DM has typed before the rules asked for them. */
export interface TypedAhead {
  faces: TypedFace[];
  answers: string[];
}

export interface GivenAhead extends TypedAhead {
  rolls: Die[];
}

/** A command with all that has been given for it so far. */
export interface Attempt extends GivenAhead {
  command: Command;
  /** The step's id is fixed at the start. A draft saved meanwhile would change it, and so the dice of what it creates. */
  id: string;
}

export type Pending = Attempt &
  ({ kind: 'question'; question: Question; facts: Fact[] } | { kind: 'objection'; reason: string });

export type Progress =
  Pending | { kind: 'step'; step: Step; unused: TypedAhead } | { kind: 'refusal'; reason: string };

export const attemptAt = (
  game: Game,
  command: Command,
  { faces = [], answers = [], rolls = [] }: Partial<GivenAhead> = {},
): Attempt => ({ command, faces, answers, rolls, id: game.nextId });

export const withRolls = (pending: Pending, dice: readonly Die[]): Attempt => ({
  ...pending,
  rolls: [...pending.rolls, ...dice],
});

export const withAnswer = (pending: Pending, answer: string): Attempt => ({ ...pending, answers: [answer] });

export const overruled = (pending: Pending, note: string, tags: readonly string[]): Attempt => ({
  ...pending,
  command: { ...pending.command, overrule: { note: note.trim() }, ...tagged(tags) },
});

/** The table as far as the rules got before they asked: a move stands on the tile that provoked an attack. */
export const stateWhile = (pending: Pending | null, state: PlayState): PlayState =>
  pending?.kind === 'question' ? pending.facts.reduce(evolve, state) : state;

/** Takes from `roll` every die but those of a side that types its dice in. A secret step asks the table for none. */
export function diceByHabit(state: PlayState, command: Command, roll: DiceSource): DiceSource {
  if (isSecret(command)) return roll;
  return (key) => {
    const side =
      findCreature(state, key.subject)?.side ?? (command.type === 'add' ? command.side : undefined);
    return side && state.diceHabits[rollingSideOf(side)] === 'typed' ? undefined : roll(key);
  };
}

/**
 * Decides the attempt, and commits nothing. Every die and answer is kept as it is given, so that neither a question nor
 * an objection has one rolled again. `answering` may answer questions in the DM's place.
 */
export function advance(
  game: Game,
  attempt: Attempt,
  roll: DiceSource,
  answering: (typed: AnswerSource) => AnswerSource = (typed) => typed,
): Progress {
  const { command, id } = attempt;
  const newDice = firstOf(typedInOrder(attempt.faces), roll);
  const rolls = [...attempt.rolls];
  const dice: DiceSource = (key) => {
    const die = newDice(key);
    if (die) rolls.push(die);
    return die;
  };

  const newAnswers = answersInOrder(attempt.answers, noAnswers);
  const answers = { ...command.answers };
  let answered = 0;
  const answer = answering((question) => {
    const given = newAnswers(question);
    if (given === undefined) return undefined;
    answers[question.key] = given;
    answered++;
    return given;
  });

  const decision = game.decide(command, firstOf(recorded(attempt.rolls), dice), answer, id);
  const unused = {
    faces: attempt.faces.slice(rolls.length - attempt.rolls.length),
    answers: attempt.answers.slice(answered),
  };
  if (decision.kind === 'step') return { kind: 'step', step: decision.step, unused };
  const soFar: Attempt = {
    command: Object.keys(answers).length > 0 ? { ...command, answers } : command,
    rolls,
    id,
    ...unused,
  };
  if (decision.kind === 'question')
    return { kind: 'question', question: decision.question, facts: decision.facts, ...soFar };
  const { reason } = decision;
  return decision.overrulable ? { kind: 'objection', reason, ...soFar } : { kind: 'refusal', reason };
}
