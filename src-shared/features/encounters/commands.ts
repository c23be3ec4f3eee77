import { z } from 'zod';
import { base } from '../../model/command';
import { encounterCopySchema } from '../../model/encounter';
import { levelCopySchema } from '../../model/level';

export const ENCOUNTER_COMMANDS = [
  /** A stored step leaves the field and the level out, since its facts hold them. */
  base.extend({
    type: z.literal('encounter'),
    copy: encounterCopySchema,
    /** Its room's level, to take the party into. On a bare field, players would see all of it. */
    level: levelCopySchema.optional(),
  }),
  /** One that is `calledOff` never comes. */
  base.extend({ type: z.literal('wave'), wave: z.string(), calledOff: z.boolean().optional() }),
  base.extend({ type: z.literal('pause') }),
  base.extend({ type: z.literal('resume'), paused: z.string() }),
] as const;
