import { omit } from 'es-toolkit';
import { z } from 'zod';

/** Who may know of a condition or an item. The keys are part of the thing, so they go wherever it goes. */
export const audienceSchema = z.object({
  /** False where the DM has revealed something that would otherwise be kept from the players. */
  hidden: z.boolean().optional(),
  /** The step or creature whose secret it shares. Revealing that reveals this too. */
  hiddenWith: z.string().optional(),
});
export type Audience = z.infer<typeof audienceSchema>;

export const audienceOf = ({ hidden, hiddenWith }: Audience): Audience => ({
  ...(hidden !== undefined && { hidden }),
  ...(hiddenWith !== undefined && { hiddenWith }),
});

/** Replaces a thing's audience. An empty one leaves it to the usual rules, as if it had never been hidden. */
export function forAudience<Thing extends Audience>(thing: Thing, audience: Audience): Thing {
  return { ...omit(thing, ['hidden', 'hiddenWith']), ...audience } as Thing;
}

/** The id of a creature, a condition or a dropped item begins with that of the step that made it. */
export const stepOfId = (id: string): string => id.split('.', 1)[0] ?? id;
