/** The questions with which the rules stop a step to ask the DM for dice or a choice. */

import type { WantedDice } from '../dice/throwing';
import { readField, type FormField } from '../forms/fields';
import type { Tile } from '../grid/geometry';
import type { Activity } from '../model/activity';
import { refuse } from '../util/refusal';
import { normalized, oneOf } from '../util/text';

export interface DiceQuestion extends WantedDice {
  kind: 'dice';
  label: string;
  detail?: string;
}

export interface ChoiceQuestion {
  kind: 'choice';
  /** Says what is asked and of whom, so that a re-run of the step finds its answer again. */
  key: string;
  label: string;
  detail?: string;
  /** The creature whose choice it is. */
  about?: string;
  /** Where this is set, the DM may type an answer of its kind in place of any choice. */
  open?: FormField;
  /** Set where a reaction is offered. It is futile if it raises a defence, and the attack would hit all the same. */
  reaction?: { activity: Activity; targets: string[]; isFutile: boolean };
  /** The first choice is the usual answer. A choice with a tile is made by pointing at the field. */
  choices: { value: string; label: string; tile?: Tile }[];
}

/** The rules cannot go on until the DM gives dice, or makes a choice. */
export type Question = DiceQuestion | ChoiceQuestion;

export class Asking extends Error {
  constructor(readonly question: Question) {
    super(question.label);
  }
}

/** Gives the value of one of the choices, or nothing where the DM must be asked. */
export type AnswerSource = (question: ChoiceQuestion) => string | undefined;

/** An earlier answer, if it still answers the question. */
export const stillFitting = (
  { choices, open }: ChoiceQuestion,
  answer: string | undefined,
): string | undefined => (open ? answer : choices.find(({ value }) => value === answer)?.value);

export const usualAnswers: AnswerSource = ({ choices }) => choices[0]?.value;

export const noAnswers: AnswerSource = () => undefined;

const MOST_CHOICES_LISTED = 9;

/**
 * Hands out typed answers in the order that the rules ask. Where "yes" is no choice, it is the usual answer. It serves one
 * run of one step.
 */
export function answersInOrder(typed: readonly string[], otherwise: AnswerSource): AnswerSource {
  let taken = 0;
  return (question) => {
    const answer = typed[taken++];
    if (answer === undefined) return otherwise(question);
    const values = question.choices.map(({ value }) => value);
    if (normalized(answer) === 'yes' && !values.includes('yes')) return usualAnswers(question);
    return (
      values.find((value) => normalized(value) === normalized(answer)) ??
      (question.open && String(readField(question.open, answer))) ??
      refuse(
        `“${answer}” does not answer “${question.label}”. Say ${oneOf(values.slice(0, MOST_CHOICES_LISTED))}.`,
      )
    );
  };
}
