import type { Die } from '../dice/die';
import type { Step } from '../engine/step';
import type { RawFields } from '../forms/values';
import type { PlayState } from '../model/state';
import type { Question } from '../rules/questions';

/** `carry` moves a number that was set outright by as much as the amendment moved what it replaced. */
export const CALL_KINDS = ['skip', 'retarget', 'force', 'keep', 'carry', 'pass', 'resume'] as const;
export type CallKind = (typeof CALL_KINDS)[number];

export interface Call {
  kind: CallKind;
  targets?: string[];
}

/** The DM's calls, dice and answers for the steps that follow an amendment. Calls are keyed by conflict, and the rest by row. */
export interface Given {
  calls: Readonly<Record<string, Call>>;
  dice: Readonly<Record<string, readonly Die[]>>;
  answers: Readonly<Record<string, RawFields>>;
}

export const NOTHING_GIVEN: Given = { calls: {}, dice: {}, answers: {} };

/** Something that the rules cannot settle by themselves. */
export interface Conflict {
  key: string;
  kind: 'illegal' | 'turn' | 'stray' | 'mask';
  text: string;
  /** How a script's remark words a turn that is passed. */
  ifPassed?: string;
  /** The first option stands until the DM chooses. */
  options: CallKind[];
  call: Call;
}

/** One step, as played and as amended. A step that the amendment adds was never played, and one that goes has no new form. */
export interface Row {
  /** The key is the same in every preview of the same amendment. */
  key: string;
  played: Step | null;
  amended: Step | null;
  /** The played step's index in the log. */
  index?: number;
  /** The table just before it, as amended. */
  before: PlayState;
  /** `waiting` is for a question and whatever follows it, and `dropped` for what comes after the point where play resumes. */
  fate: 'kept' | 'skipped' | 'waiting' | 'dropped';
  /** The step's outcome differs from the one that was played. */
  changed: boolean;
  conflicts: Conflict[];
  question?: Question;
  /** The reason why the step is skipped, where there is no call to make. */
  because?: string;
  /** The step's turn now comes earlier. */
  moved?: boolean;
  /** The step as today's rules alone would decide it, if that differs. Null if they would refuse it. */
  drift?: Step | null;
}

/** A step as it was played, and the table just before it. */
export interface Played {
  step: Step;
  before: PlayState;
  index: number;
}
