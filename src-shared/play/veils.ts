import { z } from 'zod';
import { base, targets } from './command-base';

/** By the id of a step, a condition or a creature that has left: whether the DM has hidden it, or revealed it. */
export type Veils = Readonly<Record<string, boolean>>;

export const VEIL_COMMANDS = [
  base.extend({ type: z.literal('veilStep'), step: z.string(), title: z.string(), hidden: z.boolean() }),
  base.extend({
    type: z.literal('veilCondition'),
    targets,
    name: z.string(),
    effect: z.string().optional(),
    hidden: z.boolean(),
  }),
] as const;

export const veilSetSchema = z.object({ type: z.literal('veilSet'), id: z.string(), hidden: z.boolean() });
