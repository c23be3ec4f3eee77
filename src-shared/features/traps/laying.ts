import type { PlacedTrap } from '../../model/dungeon';
import type { TrapStatuses } from '../../model/trap';
import type { StepContext } from '../../rules/context';
import { checkTrap } from './blow';

/** Lays traps as they were left. One that is not remembered is hidden. */
export function layTraps(
  ctx: StepContext,
  traps: readonly PlacedTrap[],
  remembered: TrapStatuses = {},
): void {
  for (const trap of traps) checkTrap(ctx.system, trap);
  if (traps.length > 0)
    ctx.emit({
      type: 'trapsLaid',
      traps: traps.map((trap) => ({ ...trap, status: remembered[trap.id] ?? 'hidden' })),
    });
}

export function silenceAlarm(ctx: StepContext): void {
  if (ctx.state.alarm) ctx.emit({ type: 'alarmSet', at: null });
}

/** Takes every trap off the field, and gives what `layTraps` needs to put them back as they are. */
export function takeUpTraps(ctx: StepContext): TrapStatuses {
  const { traps } = ctx.state;
  if (traps.length > 0) ctx.emit({ type: 'trapsRemoved', ids: traps.map(({ id }) => id) });
  silenceAlarm(ctx);
  return Object.fromEntries(traps.map(({ id, status }) => [id, status]));
}
