import { z } from 'zod';
import { planSchema } from './builder';
import { base, creature, targets } from './command-base';
import { designCopySchema, typedSchema } from './state';

/** What happens to the party between fights. */
export const PARTY_COMMANDS = [
  base.extend({ type: z.literal('night'), open: z.boolean() }),
  base.extend({ type: z.literal('attend'), targets, here: z.boolean() }),
  base.extend({
    type: z.literal('time'),
    how: z.enum(['wait', 'rest', 'day']),
    time: z.string(),
    options: typedSchema,
  }),
  base.extend({ type: z.literal('afflict'), targets, affliction: typedSchema, options: typedSchema }),
  /** `affliction` is the start of its name, and may be empty. */
  base.extend({
    type: z.literal('nurse'),
    actor: creature,
    patient: creature,
    affliction: z.string(),
    options: typedSchema,
  }),
  base.extend({
    type: z.literal('gain'),
    targets,
    options: typedSchema,
    design: designCopySchema.optional(),
  }),
  /** An empty count is all of them. */
  base.extend({
    type: z.literal('lose'),
    creature,
    item: z.string(),
    count: z.string(),
    to: creature.optional(),
  }),
  base.extend({
    type: z.literal('equip'),
    creature,
    item: z.string().optional(),
    slot: z.string().optional(),
  }),
  base.extend({ type: z.literal('coins'), targets, options: typedSchema }),
  base.extend({ type: z.literal('character'), name: z.string(), traits: typedSchema, plan: planSchema }),
  base.extend({ type: z.literal('levelUp'), creature, plan: planSchema }),
] as const;
