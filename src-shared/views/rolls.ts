import type { ShownDie } from '../dice/evaluate';
import type { Step } from '../engine/step';
import { isCauseKnown } from '../features/secrecy/enchantments';
import type { LogEntry } from '../model/log-entry';
import type { PlayState } from '../model/state';
import { seenAs } from '../rules/sight';
import type { RuleSystem } from '../rules/system/system';

/** Faces and a verdict. Bonuses, targets and margins would tell of foes' defences and of hidden conditions. */
export interface SeenRoll {
  /** Such as "Maren against Goblin 2". */
  title: string;
  dice: Omit<ShownDie, 'typed'>[];
  verdict: string | null;
  /** Only for plain dice, to which no sheet adds anything. */
  total: number | null;
}

/**
 * The names of the creatures that a log entry is about, or nothing where players may not hear of it. They hear of every
 * entry of a step that the DM has revealed.
 */
export function namesIn(
  system: RuleSystem,
  state: PlayState,
  { about, cause, isPrivate }: LogEntry,
  isRevealed: boolean,
): string[] | undefined {
  if (isPrivate) return undefined;
  const names = about.map((id) => seenAs(state, id)?.name);
  if (isRevealed) return names.map((name) => name ?? 'Someone');
  return names.every((name) => name !== undefined) && isCauseKnown(system, state, cause) ? names : undefined;
}

/** `state` is the table as the row is told. Only its first paragraph is the roll: the later ones are damage. */
export function seenRoll(
  state: PlayState,
  step: Step,
  logEntry: LogEntry,
  names: string[],
): SeenRoll | undefined {
  const { type } = step.command;
  if (!logEntry.verdict && type !== 'roll' && type !== 'check' && type !== 'group') return undefined;
  const [paragraph = []] = logEntry.breakdown ?? [];
  const dice = paragraph.flatMap((line) => line.dice ?? []);
  // An outcome that is decreed without a roll leaves the damage as the first paragraph.
  if (dice.length === 0 || paragraph.some(({ tone }) => tone === 'harm')) return undefined;
  return {
    title: names.length > 1 ? `${names[0]} against ${names.at(-1)}` : (names[0] ?? 'A roll'),
    dice: dice.map(({ sides, face, dropped = false, fudge, called, upTo }) => ({
      sides,
      face,
      dropped,
      ...(fudge && { fudge }),
      ...(called && { called }),
      ...(upTo !== undefined && { upTo }),
    })),
    verdict: logEntry.verdict ?? null,
    total: type === 'roll' && logEntry.about.length === 0 ? (state.lastRoll?.total ?? null) : null,
  };
}
