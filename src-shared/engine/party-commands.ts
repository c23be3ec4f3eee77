import { z } from 'zod';
import { rawFieldsSchema } from '../forms/values';
import { base, creature, targets } from '../model/command';
import { designCopySchema } from '../model/item';
import { planSchema } from '../rules/system/builder';

/** What happens to the party between fights. */
export const PARTY_COMMANDS = [
  base.extend({ type: z.literal('night'), open: z.boolean() }),
  base.extend({ type: z.literal('attend'), targets, here: z.boolean() }),
  base.extend({
    type: z.literal('time'),
    how: z.enum(['wait', 'rest', 'day']),
    time: z.string(),
    options: rawFieldsSchema,
  }),
  base.extend({ type: z.literal('afflict'), targets, affliction: rawFieldsSchema, options: rawFieldsSchema }),
  /** `affliction` is the start of its name, and may be empty. */
  base.extend({
    type: z.literal('nurse'),
    actor: creature,
    patient: creature,
    affliction: z.string(),
    options: rawFieldsSchema,
  }),
  base.extend({
    type: z.literal('gain'),
    targets,
    options: rawFieldsSchema,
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
  base.extend({ type: z.literal('coins'), targets, options: rawFieldsSchema }),
  base.extend({ type: z.literal('character'), name: z.string(), traits: rawFieldsSchema, plan: planSchema }),
  base.extend({ type: z.literal('levelUp'), creature, plan: planSchema }),
] as const;
