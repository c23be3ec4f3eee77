import { z } from 'zod';
import { tileSchema } from '../../field/geometry';
import { placedTrapSchema } from '../dungeon/model';
import type { PlayState } from '../state';

export const trapStatusSchema = z.enum(['hidden', 'noticed', 'disarmed', 'sprung', 'reset']);
export type TrapStatus = z.infer<typeof trapStatusSchema>;

const laidTrapSchema = placedTrapSchema.extend({ status: trapStatusSchema });
export type LaidTrap = z.infer<typeof laidTrapSchema>;

export const TRAP_FACTS = [
  z.object({ type: z.literal('trapsLaid'), traps: z.array(laidTrapSchema) }),
  z.object({ type: z.literal('trapsRemoved'), ids: z.array(z.string()) }),
  z.object({ type: z.literal('trapTurned'), trap: z.string(), status: trapStatusSchema }),
  z.object({ type: z.literal('alarmSet'), at: tileSchema.nullable() }),
] as const;

export function evolveTraps(state: PlayState, fact: z.infer<(typeof TRAP_FACTS)[number]>): PlayState {
  const { traps } = state;
  switch (fact.type) {
    case 'trapsLaid':
      return { ...state, traps: [...traps, ...fact.traps] };
    case 'trapsRemoved':
      return { ...state, traps: traps.filter(({ id }) => !fact.ids.includes(id)) };
    case 'trapTurned':
      return {
        ...state,
        traps: traps.map((trap) => (trap.id === fact.trap ? { ...trap, status: fact.status } : trap)),
      };
    case 'alarmSet':
      return { ...state, alarm: fact.at };
  }
}
