import { z } from 'zod';
import { rawFieldsSchema } from '../../forms/values';
import { rectSchema, tileSchema } from '../../grid/geometry';
import { base, creature, targets } from '../../model/command';
import { fogModeSchema, levelCopySchema } from '../../model/level';

export const EXPLORATION_COMMANDS = [
  base.extend({
    type: z.literal('enter'),
    /** A stored step leaves it out, since its facts hold it. */
    copy: levelCopySchema.optional(),
    /** The stair that the party takes, on the level that it is on. */
    stair: z.string().optional(),
    /** Where the party comes in, in place of the level's own way in. */
    at: tileSchema.optional(),
  }),
  base.extend({ type: z.literal('leave') }),
  /** With no targets, the whole party goes. */
  base.extend({ type: z.literal('march'), targets, to: tileSchema }),
  base.extend({ type: z.literal('marchingOrder'), order: targets }),
  base.extend({
    type: z.literal('force'),
    how: z.enum(['pick', 'bash']),
    actor: creature,
    door: z.string(),
    options: rawFieldsSchema,
  }),
  /** The DM's hand, or a key. */
  base.extend({ type: z.literal('alterDoor'), door: z.string(), how: z.enum(['lock', 'unlock', 'find']) }),
  /** With no targets, the whole party searches. */
  base.extend({ type: z.literal('search'), targets, options: rawFieldsSchema }),
  base.extend({ type: z.literal('fogBrush'), rect: rectSchema, lifted: z.boolean() }),
  base.extend({ type: z.literal('fogRoom'), room: z.string(), lifted: z.boolean() }),
  base.extend({ type: z.literal('fogMode'), fogMode: fogModeSchema }),
  base.extend({ type: z.literal('torch'), range: z.string(), bearer: creature.optional() }),
  base.extend({ type: z.literal('rouse'), room: z.string() }),
  base.extend({ type: z.literal('plunder'), room: z.string() }),
  base.extend({ type: z.literal('openChest'), chest: z.string(), by: creature.optional() }),
] as const;
