import { firstOf, middlingDice, recorded } from '../dice/rolls';
import { withCopy } from '../engine/commands';
import { decide } from '../engine/decide';
import { PLAY_FOLD, type Step } from '../engine/step';
import { sameOutcome } from '../history/outcome';
import type { PlayState } from '../model/state';
import { usualAnswers } from '../rules/questions';
import type { RuleSystem } from '../rules/system/system';
import { isRecord, sameData } from '../util/same-data';
import { redecide, type Inputs } from './redecide';
import type { Played } from './rows';

// Rules are mended from one release to the next. A mended rule must not replay old evenings that an amendment passes by.

/** A list of things with ids, such as the creatures, is compared thing by thing. */
function partsOf(value: unknown): Record<string, unknown> | undefined {
  if (!Array.isArray(value)) return isRecord(value) ? value : undefined;
  const things = value.filter(isRecord).filter(({ id }) => typeof id === 'string');
  return things.length === value.length
    ? Object.fromEntries(things.map((thing) => [thing.id, thing]))
    : undefined;
}

/** Whether two changes of one value have changed the same part of it. */
function overlap(base: unknown, one: unknown, other: unknown): boolean {
  if (sameData(base, other) || sameData(base, one)) return false;
  const [was, ones, others] = [base, one, other].map(partsOf);
  if (!was || !ones || !others) return true;
  return Object.keys({ ...was, ...others }).some((key) => overlap(was[key], ones[key], others[key]));
}

/** The facts or the refusal that today's rules give for a step, with every objection overruled and every question answered. */
function trial(system: RuleSystem, state: PlayState, { id, command, rolls, facts }: Step): unknown {
  const forced = { ...withCopy(command, facts), overrule: { note: '' } };
  const decision = decide(
    system,
    state,
    id,
    forced,
    firstOf(recorded(rolls), middlingDice),
    usualAnswers,
    facts,
  );
  return decision.kind === 'step' ? decision.step.facts : decision.kind === 'refusal' && decision.reason;
}

/** Whether a step was played under older rules, and nothing that the amendment has changed on the table bears on it. */
export const isOldAndUntouched = (
  system: RuleSystem,
  { step, before }: Played,
  amended: PlayState,
): boolean =>
  step.rulesVersion !== system.rulesVersion &&
  !overlap(before, amended, PLAY_FOLD.apply(before, step)) &&
  sameData(trial(system, before, step), trial(system, amended, step));

/** The step as today's rules alone would have it, where they would have it otherwise. Null where they would refuse it. */
export function driftOf(
  system: RuleSystem,
  { step, before }: Played,
  spare: readonly Inputs[],
): Step | null | undefined {
  if (step.rulesVersion === system.rulesVersion) return undefined;
  const today = redecide(system, before, { id: step.id, command: step.command, original: step }, spare);
  if (today.kind === 'refusal') return null;
  return today.kind === 'step' && !sameOutcome(step, today.step) ? today.step : undefined;
}
