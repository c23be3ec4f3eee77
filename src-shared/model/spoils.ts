import { z } from 'zod';
import { itemSchema } from './item';
import type { LootCounts } from './parcel';

/** `from` is the parcel that it was in, which only the DM sees. */
export const spoilSchema = itemSchema.extend({ id: z.string(), from: z.string() });
export type Spoil = z.infer<typeof spoilSchema>;

/** `count` fallen foes who have left the table unsearched, and what each of them has. */
export const bodySchema = z.object({
  id: z.string(),
  name: z.string(),
  count: z.int().min(0),
  items: z.array(itemSchema),
  coins: z.record(z.string(), z.int().min(1)),
});
export type Body = z.infer<typeof bodySchema>;

/** The loot, coins and experience that wait to be handed out. */
export interface Spoils {
  items: readonly Spoil[];
  coins: Readonly<Record<string, number>>;
  experience: number;
  bodies?: readonly Body[];
}

/** How much of the prepared parcels has reached the Table: by the DM's own offer, or as loot or a reward that was found. */
export type Offered = Partial<Record<'byHand' | 'found', LootCounts>>;

type WithSpoils = { spoils?: Spoils };

const NOTHING: Spoils = { items: [], coins: {}, experience: 0 };

export const spoilsIn = ({ spoils }: WithSpoils): Spoils => spoils ?? NOTHING;

export const bodiesIn = ({ spoils }: WithSpoils): readonly Body[] => spoils?.bodies ?? [];

/** Bodies do not count, since they have to be searched first. */
export function hasSpoilsToHandOut(state: WithSpoils): boolean {
  const { items, coins, experience } = spoilsIn(state);
  return items.length + Object.keys(coins).length + experience > 0;
}
