import { firstOf, recorded, sameKey, type DiceSource } from '../dice/rolls';
import type { Command, TurnStamp } from './commands';
import { decide, type Decision } from './decide';
import { sameTurn, turnStampOf } from './fight';
import { noAnswers, stillFitting, usualAnswers, type AnswerSource } from './questions';
import { findCreature, type PlayState } from './state';
import { PLAY_FOLD, titleOf, type Step } from './step';
import type { RuleSystem } from './system';

export interface Rerun {
  steps: Step[];
  /** Each step that was skipped and each turn that was passed, in words. */
  report: string[];
}

/** Decides a step again with its own dice and answers. Those that it no longer needs stay with it, for a later amendment. */
export function redecide(
  system: RuleSystem,
  state: PlayState,
  original: Step,
  command: Command,
  dice: { replacing?: DiceSource; fresh: DiceSource },
  newAnswers: AnswerSource = noAnswers,
): Decision {
  const sources = [...(dice.replacing ? [dice.replacing] : []), recorded(original.rolls), dice.fresh];
  const kept = original.command.answers;
  const answerSource: AnswerSource = (question) =>
    newAnswers(question) ?? stillFitting(question, kept?.[question.key]) ?? usualAnswers(question);
  const decision = decide(system, state, original.id, command, firstOf(...sources), answerSource);
  if (decision.kind !== 'step') return decision;
  const { step } = decision;
  const unused = original.rolls.filter((die) => !step.rolls.some((used) => sameKey(used, die)));
  const answered = kept ? { ...step.command, answers: { ...kept, ...step.command.answers } } : step.command;
  return { kind: 'step', step: { ...step, command: answered, rolls: [...step.rolls, ...unused] } };
}

/** Ends the turns that an amendment has put in the way of `wanted`. Gives none where that turn never comes. */
function passesUpTo(
  system: RuleSystem,
  from: PlayState,
  wanted: TurnStamp,
  id: string,
  fresh: DiceSource,
): Step[] {
  const passes: Step[] = [];
  for (let state = from; passes.length <= from.fight.order.length;) {
    const turn = turnStampOf(state);
    if (sameTurn(turn, wanted)) return passes;
    if (!turn || turn.count > wanted.count) break;
    const decision = decide(system, state, `${id}-${passes.length + 1}`, { type: 'next', turn }, fresh);
    if (decision.kind !== 'step') break;
    passes.push(decision.step);
    state = PLAY_FOLD.apply(state, decision.step);
  }
  return [];
}

/** Re-runs the steps that followed an amended one. `newId` is the stem of the ids of any steps that it adds. */
export function rerun(
  system: RuleSystem,
  from: PlayState,
  tail: readonly Step[],
  newId: string,
  fresh: DiceSource,
): Rerun {
  const result: Rerun = { steps: [], report: [] };
  let state = from;
  const keep = (step: Step): void => {
    result.steps.push(step);
    state = PLAY_FOLD.apply(state, step);
  };
  for (const original of tail) {
    const { turn } = original.command;
    for (const pass of turn
      ? passesUpTo(system, state, turn, `${newId}-${result.steps.length}`, fresh)
      : []) {
      result.report.push(
        `${findCreature(state, state.fight.active)?.name ?? 'Someone'} now has a turn, and passes.`,
      );
      keep(pass);
    }
    // An overruling was given for one turn, and must not force the step into another.
    const displaced =
      turn && !sameTurn(turn, turnStampOf(state)) && ['act', 'next'].includes(original.command.type);
    const command = displaced ? { ...original.command, overrule: undefined } : original.command;
    const decision = redecide(system, state, original, command, { fresh });
    if (decision.kind === 'step') keep(decision.step);
    else {
      const why = decision.kind === 'refusal' ? decision.reason : 'It needs dice that were never rolled.';
      result.report.push(`Skipped “${titleOf(original.facts)}”. ${why}`);
    }
  }
  return result;
}
