import { z } from 'zod';
import { rectSchema } from '../../field/geometry';
import { base, targets } from '../command-base';
import { typedSchema } from '../state';

export const TRAP_DEEDS = ['disarm', 'open', 'spring', 'reveal', 'reset', 'hide', 'remove'] as const;
export type TrapDeed = (typeof TRAP_DEEDS)[number];

export const TRAP_COMMANDS = [
  base.extend({ type: z.literal('layTrap'), written: typedSchema, rect: rectSchema }),
  base.extend({ type: z.literal('searchTraps'), targets, options: typedSchema }),
  /** Its targets are whoever disarms or opens it, or whom it is sprung on. */
  base.extend({
    type: z.literal('trap'),
    deed: z.enum(TRAP_DEEDS),
    trap: z.string(),
    targets,
    options: typedSchema,
  }),
] as const;
