import { z } from 'zod';
import { base, targets } from '../../model/command';

export const SECRECY_COMMANDS = [
  base.extend({ type: z.literal('hideStep'), step: z.string(), title: z.string(), hidden: z.boolean() }),
  base.extend({
    type: z.literal('hideCondition'),
    targets,
    name: z.string(),
    effect: z.string().optional(),
    /** The ids that the condition has since an amendment renamed it, moved it or ended it sooner. */
    also: z.array(z.string()).optional(),
    hidden: z.boolean(),
  }),
] as const;
