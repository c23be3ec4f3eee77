import type { LogEntry } from '../../model/log-entry';
import type { StepContext } from '../../rules/context';
import { logEntriesOf } from '../../rules/facts';
import type { Fact } from '../../rules/registered';

/** Each roll that succeeded or failed, with the verdicts that were told of it before the next. */
function settledRolls(facts: readonly Fact[]): { success: boolean; verdicts: LogEntry[] }[] {
  return facts.flatMap((fact, at) => {
    if (fact.type !== 'rolled' || fact.roll.success === null) return [];
    const next = facts.findIndex(({ type }, place) => place > at && type === 'rolled');
    const verdicts = logEntriesOf(facts.slice(at, next < 0 ? undefined : next)).filter(
      ({ verdict }) => verdict,
    );
    return verdicts.length > 0 ? { success: fact.roll.success, verdicts } : [];
  });
}

/** A sentence without the opening words that it shares with the one before. */
function beyond(before: string, text: string): string {
  const earlier = before.split(' ');
  const words = text.split(' ');
  return words.slice(words.findIndex((word, at) => word !== earlier[at])).join(' ');
}

export function recordTries(ctx: StepContext): void {
  const { command } = ctx;
  const secret = ctx.facts.some(({ type }) => type === 'secret');
  const action = ('action' in command && command.action) || '';
  const provoking = ctx.system.combat.scenes?.provoking?.includes(action) ?? false;
  for (const { success, verdicts } of settledRolls(ctx.facts)) {
    const tried = {
      text: verdicts.map(({ text }, at) => beyond(verdicts[at - 1]?.text ?? '', text)).join(', '),
      aside: verdicts.flatMap(({ aside }) => aside ?? []).join(', '),
      success,
      secret,
      provokes: provoking && !success,
    };
    ctx.emit({ type: 'sceneTried', tried });
  }
}
