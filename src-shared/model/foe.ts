import { z } from 'zod';
import { rawFieldsSchema } from '../forms/values';
import { activitySchema } from './activity';

/** A kind of creature as the bestiary keeps it. Play takes a copy, so later edits change no game. */
export const foeSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** As `add` takes them. */
  traits: rawFieldsSchema,
  abilities: z.array(activitySchema),
  tags: z.array(z.string()),
  archived: z.boolean(),
  /** Made for Retcon, and not taken from a rulebook. */
  ours: z.boolean(),
});
export type Foe = z.infer<typeof foeSchema>;

export type FoeDesign = Pick<Foe, 'name' | 'traits' | 'abilities' | 'tags'>;
