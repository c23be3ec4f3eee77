import { z } from 'zod';
import { typedSchema } from './commands';

/** A kind of creature as the bestiary keeps it. Play copies it, and never looks back. */
export const foeSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** As `add` takes them. */
  traits: typedSchema,
  abilities: z.array(typedSchema),
  tags: z.array(z.string()),
  archived: z.boolean(),
  /** Made for Retcon, and not taken from a rulebook. */
  ours: z.boolean(),
});
export type Foe = z.infer<typeof foeSchema>;

/** What a game brings to the bestiary. */
export interface Foes {
  ready: readonly Foe[];
}
