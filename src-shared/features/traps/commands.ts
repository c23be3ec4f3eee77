import { z } from 'zod';
import { rawFieldsSchema } from '../../forms/values';
import { rectSchema } from '../../grid/geometry';
import { base, targets } from '../../model/command';

export const TRAP_DEEDS = ['disarm', 'open', 'spring', 'reveal', 'reset', 'hide', 'remove'] as const;
export type TrapDeed = (typeof TRAP_DEEDS)[number];

export const TRAP_COMMANDS = [
  base.extend({ type: z.literal('layTrap'), raw: rawFieldsSchema, rect: rectSchema }),
  base.extend({ type: z.literal('searchTraps'), targets, options: rawFieldsSchema }),
  /** Its targets are whoever disarms or opens it, or whom it is sprung on. */
  base.extend({
    type: z.literal('trap'),
    deed: z.enum(TRAP_DEEDS),
    trap: z.string(),
    targets,
    options: rawFieldsSchema,
  }),
] as const;
