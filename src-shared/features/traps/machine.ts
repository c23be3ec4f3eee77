import { createMachine, transition, type AnyMachineSnapshot } from 'xstate';
import type { LaidTrap, TrapStatus } from '../../model/trap';
import type { StepContext } from '../../rules/context';
import { snapshotAt } from '../../rules/rounds/procedure';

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
export function turnTrap(ctx: StepContext, trap: LaidTrap, type: TrapEvent): LaidTrap {
  const [reached] = transition(trapMachine, snapshotAt(trapMachine, trap.status) as never, { type }) as [
    AnyMachineSnapshot,
    unknown,
  ];
  const status = reached.value as TrapStatus;
  ctx.emit({ type: 'trapTurned', trap: trap.id, status });
  return { ...trap, status };
}
