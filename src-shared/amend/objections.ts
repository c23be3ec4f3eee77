import type { Decision } from '../engine/decide';
import type { Step } from '../engine/step';
import { findCreature } from '../model/state';
import { overruledIn } from '../rules/facts';
import type { Command } from '../rules/registered';
import type { Call, CallKind, Row } from './rows';

interface Replay {
  row: Row;
  original: Step;
  command: Command;
  /** The turn in which the step was played no longer comes. */
  displaced: boolean;
  /** Decides the command, with any changes to it. */
  run(changes?: Partial<Command>): Decision;
  /** Puts an objection to the DM, and gives the call that stands on it. */
  put(key: string, text: string, offered: (CallKind | false)[]): Call;
}

/** Decides a later step again, and follows the DM's call if the rules now object. Gives nothing for a step that is left out. */
export function decideOrObject({
  row,
  original,
  command,
  displaced,
  run,
  put,
}: Replay): Exclude<Decision, { kind: 'refusal' }> | undefined {
  const decision = run();
  let reason = decision.kind === 'refusal' ? decision.reason : undefined;
  const actor = displaced && command.type === 'act' && findCreature(row.before, command.actor);
  if (reason && actor && actor.life !== 'up')
    reason = `${actor.name} is ${actor.life} by then, and this turn does not come.`;
  if (decision.kind !== 'refusal' && command.overrule) {
    // An overruling was given against certain objections, and does not quietly cover new ones.
    const allowed = overruledIn(original.facts);
    const facts = decision.kind === 'step' ? decision.step.facts : decision.facts;
    reason = overruledIn(facts).find((each) => !allowed.includes(each));
  }
  if (reason === undefined) return decision.kind === 'refusal' ? undefined : decision;

  const forcible = decision.kind !== 'refusal' || decision.overrulable;
  const staysForced = decision.kind !== 'refusal' && !displaced;
  const aimed = 'targets' in command && command.targets.length > 0 && !(displaced && command.type === 'act');
  const offered: (CallKind | false)[] = staysForced
    ? ['force', 'skip', aimed && 'retarget', 'resume']
    : ['skip', aimed && 'retarget', forcible && 'force', 'resume'];
  const { kind, targets } = put(`illegal ${original.id}`, reason, offered);
  if (kind === 'skip' || kind === 'resume') return undefined;

  const overrule = command.overrule ?? { note: '' };
  let second = run(kind === 'force' ? { overrule } : { targets });
  if (second.kind === 'refusal' && second.overrulable) {
    const call = put(`retargeted ${original.id}`, second.reason, ['skip', 'force']);
    if (call.kind === 'skip') return undefined;
    second = run({ targets, overrule });
  }
  if (second.kind !== 'refusal') return second;
  row.because = second.reason;
  return undefined;
}
