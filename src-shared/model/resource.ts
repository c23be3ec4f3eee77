import { z } from 'zod';
import { audienceSchema } from './audience';

/** When a spent resource comes back. A `recharge` is rolled for as each of its owner's turns starts. */
const RECOVERIES = ['turn', 'round', 'recharge', 'fight', 'rest', 'long rest', 'day'] as const;
export type Recovery = (typeof RECOVERIES)[number];

/** Something of which a creature has only so much: the uses of an ability, or a counter on its sheet. */
export const resourceSchema = z.object({
  max: z.int().min(1),
  /** Without this, only the DM gives it back. */
  back: z.enum(RECOVERIES).optional(),
  /** The least that the d6 must show for a recharge. */
  rechargeOn: z.int().min(1).max(6).optional(),
});
export type Resource = z.infer<typeof resourceSchema>;

export const counterSchema = resourceSchema.extend({ name: z.string() });
export type Counter = z.infer<typeof counterSchema>;

/** A counter that the game puts on every sheet, as it is worked out for one of them. */
export const trackSchema = z.object({
  name: z.string(),
  /** Its count is stored by this, which a new name does not change. */
  key: z.string(),
  formerly: z.array(z.string()).optional(),
  max: z.int().min(0).optional(),
  back: resourceSchema.shape.back,
  /** It starts at 0 and is reset to 0, where any other starts full. */
  rises: z.boolean().optional(),
  /** It takes harm before hit points do. */
  takesFirst: z.boolean().optional(),
  /** It alone takes harm of these types. */
  takesTypes: z.array(z.string()).optional(),
  /** What comes of it being used up. */
  limit: z.enum(['condition', 'down', 'dead']).optional(),
});
export type Track = z.infer<typeof trackSchema>;

/** Where a counter stands. One that its sheet declares is full until it has a count. */
export const countSchema = z.object({ name: z.string(), left: z.int() });
export type Count = z.infer<typeof countSchema>;

/** The step in which a creature got a counter, and who may know that it has one. */
export const counterOriginSchema = z.object({
  name: z.string(),
  madeIn: z.string(),
  ...audienceSchema.shape,
});
