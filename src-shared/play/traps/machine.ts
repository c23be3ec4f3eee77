import { createMachine, transition, type AnyMachineSnapshot } from 'xstate';
import { snapshotAt } from '../procedure';
import type { Ruling } from '../ruling';
import type { LaidTrap, TrapStatus } from './facts';

export type TrapEvent = 'NOTICE' | 'DISARM' | 'SPRING' | 'RESET' | 'HIDE';

/** A reset trap is armed again, and the party knows what it does. One that was only disarmed has not shown that. */
const trapMachine = createMachine({
  id: 'trap',
  initial: 'hidden',
  states: {
    hidden: { on: { NOTICE: 'noticed', SPRING: 'sprung' } },
    noticed: { on: { DISARM: 'disarmed', SPRING: 'sprung', HIDE: 'hidden' } },
    disarmed: { on: { RESET: 'noticed', HIDE: 'hidden' } },
    sprung: { on: { RESET: 'reset', HIDE: 'hidden' } },
    reset: { on: { DISARM: 'disarmed', SPRING: 'sprung', HIDE: 'hidden' } },
  },
});

export const takes = ({ status }: Pick<LaidTrap, 'status'>, type: TrapEvent): boolean =>
  snapshotAt(trapMachine, status).can({ type });

export const isArmed = (trap: Pick<LaidTrap, 'status'>): boolean => takes(trap, 'SPRING');

export const isKnown = ({ status }: LaidTrap): boolean => status !== 'hidden';

/** Sends a trap an event, and gives the trap as it then stands. */
export function turnTrap<Sheet>(ruling: Ruling<Sheet>, trap: LaidTrap, type: TrapEvent): LaidTrap {
  const [reached] = transition(trapMachine, snapshotAt(trapMachine, trap.status) as never, { type }) as [
    AnyMachineSnapshot,
    unknown,
  ];
  const status = reached.value as TrapStatus;
  ruling.emit({ type: 'trapTurned', trap: trap.id, status });
  return { ...trap, status };
}
