import { z } from 'zod';
import { tileSchema } from '../../grid/geometry';
import { defineFact } from '../../model/fact';
import { laidTrapSchema, trapStatusSchema } from '../../model/trap';

export const TRAP_FACTS = {
  trapsLaid: defineFact({ traps: z.array(laidTrapSchema) }, (state, { traps }) => ({
    ...state,
    traps: [...state.traps, ...traps],
  })),
  trapsRemoved: defineFact({ ids: z.array(z.string()) }, (state, { ids }) => ({
    ...state,
    traps: state.traps.filter(({ id }) => !ids.includes(id)),
  })),
  trapTurned: defineFact({ trap: z.string(), status: trapStatusSchema }, (state, { trap, status }) => ({
    ...state,
    traps: state.traps.map((each) => (each.id === trap ? { ...each, status } : each)),
  })),
  alarmSet: defineFact({ at: tileSchema.nullable() }, (state, { at }) => ({ ...state, alarm: at })),
};
