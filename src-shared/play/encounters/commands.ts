import { z } from 'zod';
import { base } from '../command-base';
import { encounterCopySchema } from './model';

export const ENCOUNTER_COMMANDS = [
  /** A stored step leaves the copy's field out, since its facts hold it. */
  base.extend({ type: z.literal('encounter'), copy: encounterCopySchema }),
  /** One that is `calledOff` never comes. */
  base.extend({ type: z.literal('wave'), wave: z.string(), calledOff: z.boolean().optional() }),
  base.extend({ type: z.literal('pause') }),
  base.extend({ type: z.literal('resume'), paused: z.string() }),
] as const;
