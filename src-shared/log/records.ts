import { z } from 'zod';

/** The shape of records as written today. `upgrade.ts` brings older ones up to it. */
export const FORMAT = 2;

export const envelopeSchema = z.object({
  campaign: z.string().min(1),
  seq: z.int().min(1),
  lane: z.string().min(1),
  at: z.number(),
  format: z.int().min(1),
});
type Envelope = z.infer<typeof envelopeSchema>;

/** `count` of the steps that a commit replaces, from index `from`, which stand again before its own step number `before`. */
const reuseSchema = z.object({ before: z.int().min(0), from: z.int().min(0), count: z.int().min(1) });
export type Reuse = z.infer<typeof reuseSchema>;

export type Change<Step> =
  | { kind: 'commit'; keep: number; steps: Step[]; reuse?: Reuse[] }
  | { kind: 'undo'; target: number }
  | { kind: 'redo'; target: number };

export type LogRecord<Step = unknown> = Envelope & Change<Step>;

export const recordSchema = <Step>(step: z.ZodType<Step>): z.ZodType<LogRecord<Step>> =>
  z.discriminatedUnion('kind', [
    envelopeSchema.extend({
      kind: z.literal('commit'),
      keep: z.int().min(0),
      steps: z.array(step),
      reuse: z.array(reuseSchema).optional(),
    }),
    envelopeSchema.extend({ kind: z.literal('undo'), target: z.int() }),
    envelopeSchema.extend({ kind: z.literal('redo'), target: z.int() }),
  ]);
