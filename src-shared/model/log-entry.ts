import { z } from 'zod';
import { shownDieSchema } from '../dice/evaluate';

const toneSchema = z.enum(['total', 'harm', 'heal', 'turn', 'round']);

/** One line of a roll's arithmetic. */
const lineSchema = z.object({
  label: z.string(),
  value: z.string().optional(),
  dice: z.array(shownDieSchema).optional(),
  tone: toneSchema.optional(),
});
export type Line = z.infer<typeof lineSchema>;

/** The effect that caused a log entry or a wound. Players learn of those only if they know of the effect. */
export const cause = z.string().optional();

/** One row of the log, as it was worded at the time. */
export const logEntrySchema = z.object({
  text: z.string(),
  aside: z.string().optional(),
  verdict: z.string().optional(),
  /** The verdict is that of a save by the first creature that the entry is about. */
  isSave: z.boolean().optional(),
  /** What the first creature that the entry is about does out of its turn, in words for the players. */
  deed: z.string().optional(),
  tone: toneSchema.optional(),
  /** Players never hear of it, even where the DM reveals its step. */
  isPrivate: z.boolean().optional(),
  /** Every creature that the wording names. */
  about: z.array(z.string()),
  /** The arithmetic, in paragraphs of lines. */
  breakdown: z.array(z.array(lineSchema)).optional(),
  cause,
});
export type LogEntry = z.infer<typeof logEntrySchema>;
