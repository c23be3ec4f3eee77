import { z } from 'zod';
import { formulaSchema } from '../dice/notation';

/** A change to one kind of roll or figure. `what` is one of the names that the game reads. */
export const modifierSchema = z.object({
  what: z.string(),
  amount: z.int(),
  /** Dice that are added to a roll. They are taken off where they start with a minus. */
  dice: formulaSchema.optional(),
  edge: z.enum(['advantage', 'disadvantage']).optional(),
  /** The least that a roll's own dice count as. */
  floor: z.int().optional(),
  /** It counts only while its bearer has this condition. */
  while: z.string().optional(),
});
export type Modifier = z.infer<typeof modifierSchema>;

export const SHARES = ['half', 'all', 'double'] as const;

/** How much of one type of damage is taken off or, for a weakness, added. */
export const resistanceSchema = z.object({
  type: z.string(),
  by: z.union([z.int().min(0), z.enum(SHARES)]),
  weakness: z.boolean().optional(),
});
export type Resistance = z.infer<typeof resistanceSchema>;
