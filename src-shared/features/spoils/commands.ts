import { z } from 'zod';
import { rawFieldsSchema } from '../../forms/values';
import { base, creature, targets } from '../../model/command';
import { parcelSchema } from '../../model/parcel';

/** With a creature, the start of the name of a thing that it has. Without, the id of a thing among the spoils. */
const thing = { creature: creature.optional(), item: z.string() };

export const SPOILS_COMMANDS = [
  base.extend({ type: z.literal('offer'), parcels: z.array(parcelSchema), experience: z.int().min(0) }),
  /** Gives the waiting reward of the encounter with this id in prep. One that is `dropped` is never given. */
  base.extend({ type: z.literal('reward'), origin: z.string(), dropped: z.boolean().optional() }),
  /** Offers what these creatures carry and wield, and what is on these bodies among the spoils. */
  base.extend({
    type: z.literal('salvage'),
    targets,
    bodies: z.array(z.string()).optional(),
    /** They were every body that there was, whichever an amendment makes those. */
    all: z.boolean().optional(),
  }),
  /** An empty count is all of them. With a slot, or an empty one for the likeliest, one of them is equipped. */
  base.extend({
    type: z.literal('claim'),
    creature,
    item: z.string(),
    count: z.string(),
    slot: z.string().optional(),
  }),
  base.extend({ type: z.literal('split'), targets }),
  base.extend({ type: z.literal('shareExperience'), targets }),
  /** `options` are a count, and the price of the lot in coins. The targets share it. */
  base.extend({ type: z.literal('sell'), ...thing, targets, options: rawFieldsSchema }),
  base.extend({ type: z.literal('study'), ...thing, time: z.string() }),
  base.extend({ type: z.literal('identify'), ...thing, known: z.boolean() }),
  base.extend({
    type: z.literal('abandon'),
    what: z.enum(['item', 'coins', 'experience', 'bodies', 'all']),
    /** The id of the thing, or of the one body or fallen foe. */
    item: z.string().optional(),
  }),
] as const;
