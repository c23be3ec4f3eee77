import { z } from 'zod';

/** How a test can come out, from worst to best. Each game has its own names for them, and need not use them all. */
export const OUTCOMES = ['fumble', 'failure', 'success', 'solid', 'critical'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const succeeds = (outcome: Outcome): boolean => outcome !== 'failure' && outcome !== 'fumble';

/** A critical success sets off whatever a solid one does. */
export const isSolid = (outcome: Outcome): boolean => outcome === 'solid' || outcome === 'critical';

/** What the log keeps of a test beside its total. */
export const testRecordSchema = z.object({
  kind: z.enum(['attack', 'save', 'check']),
  /** Who rolled, or null for a trap or the DM. */
  by: z.string().nullable(),
  /** What the test's own dice came to. */
  natural: z.int(),
  target: z.int(),
  outcome: z.enum(OUTCOMES),
});
export type TestRecord = z.infer<typeof testRecordSchema>;
