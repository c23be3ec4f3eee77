import { z } from 'zod';
import { Remembered } from '../../../ui/remembered.svelte';

/** Whether a number at a side's dice prompts was last chosen to be the final total, and not what the dice show. */
export const callsTotals = new Remembered(
  'calls-totals',
  z.object({ party: z.boolean(), foes: z.boolean() }),
  {
    party: false,
    foes: false,
  },
);
