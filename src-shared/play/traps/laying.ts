import type { PlacedTrap } from '../dungeon/model';
import type { Ruling } from '../ruling';
import type { TrapStatus } from './facts';
import { readTrap } from './form';

export type TrapStatuses = Readonly<Record<string, TrapStatus>>;

/** Lays traps as they were left. One that is not remembered is hidden. */
export function layTraps<Sheet>(
  ruling: Ruling<Sheet>,
  traps: readonly PlacedTrap[],
  remembered: TrapStatuses = {},
): void {
  for (const { written } of traps) readTrap(ruling.system, written);
  if (traps.length > 0)
    ruling.emit({
      type: 'trapsLaid',
      traps: traps.map((trap) => ({ ...trap, status: remembered[trap.id] ?? 'hidden' })),
    });
}

export function silenceAlarm<Sheet>(ruling: Ruling<Sheet>): void {
  if (ruling.state.alarm) ruling.emit({ type: 'alarmSet', at: null });
}

/** Takes every trap off the field, and gives what `layTraps` needs to put them back as they are. */
export function takeUpTraps<Sheet>(ruling: Ruling<Sheet>): TrapStatuses {
  const { traps } = ruling.state;
  if (traps.length > 0) ruling.emit({ type: 'trapsRemoved', ids: traps.map(({ id }) => id) });
  silenceAlarm(ruling);
  return Object.fromEntries(traps.map(({ id, status }) => [id, status]));
}
