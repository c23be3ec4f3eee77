import { z } from 'zod';
import { itemSchema, type PlayState } from '../state';
import type { LootCounts } from './model';

/** `from` is the parcel that it was in, which only the DM sees. */
const spoilSchema = itemSchema.extend({ id: z.string(), from: z.string() });
export type Spoil = z.infer<typeof spoilSchema>;

/** `count` fallen foes who have left the table unsearched, and what each of them has. */
const bodySchema = z.object({
  id: z.string(),
  name: z.string(),
  count: z.int().min(0),
  items: z.array(itemSchema),
  coins: z.record(z.string(), z.int().min(1)),
});
export type Body = z.infer<typeof bodySchema>;

/** What waits to be handed out. */
export interface Spoils {
  items: readonly Spoil[];
  coins: Readonly<Record<string, number>>;
  experience: number;
  bodies?: readonly Body[];
}

/** How much of the prepared parcels has reached the Table: by the DM's own offer, or as loot or a reward that was found. */
export type Offered = Partial<Record<'byHand' | 'found', LootCounts>>;

const NOTHING: Spoils = { items: [], coins: {}, experience: 0 };

export const spoilsIn = ({ spoils }: PlayState): Spoils => spoils ?? NOTHING;

export const bodiesIn = ({ spoils }: PlayState): readonly Body[] => spoils?.bodies ?? [];

/** Bodies do not count, since they have to be searched first. */
export function hasSpoilsToHandOut(state: PlayState): boolean {
  const { items, coins, experience } = spoilsIn(state);
  return items.length + Object.keys(coins).length + experience > 0;
}

export const SPOILS_FACTS = [
  /** It takes the place of the thing with that id. A count of 0 takes that away. */
  z.object({ type: z.literal('spoilSet'), item: spoilSchema }),
  /** The same for a body. */
  z.object({ type: z.literal('bodySet'), body: bodySchema }),
  z.object({ type: z.literal('spoilsCoinsSet'), coins: z.record(z.string(), z.int().min(1)) }),
  z.object({ type: z.literal('spoilsExperienceSet'), experience: z.int().min(0) }),
  z.object({
    type: z.literal('lootOffered'),
    how: z.enum(['byHand', 'found']),
    counts: z.record(z.string(), z.int()),
  }),
  z.object({ type: z.literal('raresParted'), count: z.int().min(1) }),
  /** Players may be told all of this. */
  z.object({ type: z.literal('identified'), name: z.string(), enchantments: z.array(z.string()) }),
] as const;

function withSpoils(state: PlayState, changes: Partial<Spoils>): PlayState {
  const spoils = { ...spoilsIn(state), ...changes };
  const next: PlayState = { ...state, spoils };
  if (spoils.bodies?.length === 0) delete spoils.bodies;
  if (!hasSpoilsToHandOut(next) && !spoils.bodies) delete next.spoils;
  return next;
}

function withCounted<Thing extends { id: string; count: number }>(
  things: readonly Thing[],
  thing: Thing,
): Thing[] {
  const at = things.findIndex(({ id }) => id === thing.id);
  return things.toSpliced(at < 0 ? things.length : at, 1, ...(thing.count > 0 ? [thing] : []));
}

export function evolveSpoils(state: PlayState, fact: z.infer<(typeof SPOILS_FACTS)[number]>): PlayState {
  switch (fact.type) {
    case 'spoilSet':
      return withSpoils(state, { items: withCounted(spoilsIn(state).items, fact.item) });
    case 'bodySet':
      return withSpoils(state, { bodies: withCounted(bodiesIn(state), fact.body) });
    case 'spoilsCoinsSet':
      return withSpoils(state, { coins: fact.coins });
    case 'spoilsExperienceSet':
      return withSpoils(state, { experience: fact.experience });
    case 'lootOffered':
      return {
        ...state,
        offered: { ...state.offered, [fact.how]: { ...state.offered?.[fact.how], ...fact.counts } },
      };
    case 'raresParted':
      return { ...state, raresParted: (state.raresParted ?? 0) + fact.count };
    case 'identified':
      return state;
  }
}
