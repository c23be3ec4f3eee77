import { z } from 'zod';
import { rawFieldsSchema } from '../forms/values';
import { tileSchema } from '../grid/geometry';
import { audienceSchema } from './audience';
import { designBodySchema } from './design';
import { findSchema, wornFindSchema } from './find';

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

/** The gear in one slot of a sheet. An enchanted weapon is `wielded`, so that it answers only to its own hits. */
export const wornPieceSchema = z.object({
  raw: rawFieldsSchema,
  find: wornFindSchema.optional(),
  wielded: z.literal(true).optional(),
});
export type WornGear = Record<string, z.infer<typeof wornPieceSchema>>;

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
