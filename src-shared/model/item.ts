import { z } from 'zod';
import { tileSchema } from '../grid/geometry';
import { audienceSchema } from './audience';
import { designBodySchema } from './design';
import { findSchema } from './find';

/** A copy of something from the workshop. */
export const designCopySchema = z.object({ kind: z.string(), ...designBodySchema.shape });
export type DesignCopy = z.infer<typeof designCopySchema>;

export const itemSchema = z.object({
  name: z.string(),
  count: z.int().min(0),
  note: z.string(),
  design: designCopySchema.optional(),
  find: findSchema.optional(),
  /** The step in which the party got it, so that hiding that step hides the item. */
  gainedIn: z.string().optional(),
  ...audienceSchema.shape,
});
export type Item = z.infer<typeof itemSchema>;

/** Something out of its owner's hands: on the ground, or carried by another. */
export const looseItemSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** Its name without the owner's, such as "Longsword". */
  what: z.string(),
  owner: z.string(),
  holder: z.string().nullable(),
  at: tileSchema.nullable(),
  /** The data that the owner's sheet gets back with the item. */
  item: z.unknown(),
  ...audienceSchema.shape,
});
export type LooseItem = z.infer<typeof looseItemSchema>;
