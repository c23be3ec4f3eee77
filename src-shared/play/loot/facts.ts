import { z } from 'zod';
import { itemSchema, type PlayState } from '../state';

/** `from` is the parcel that it was in, which only the DM sees. */
const spoilSchema = itemSchema.extend({ id: z.string(), from: z.string() });
export type Spoil = z.infer<typeof spoilSchema>;

/** What waits to be handed out. */
export interface Spoils {
  items: readonly Spoil[];
  coins: Readonly<Record<string, number>>;
  experience: number;
}

const NOTHING: Spoils = { items: [], coins: {}, experience: 0 };

export const spoilsIn = ({ spoils }: PlayState): Spoils => spoils ?? NOTHING;

export const SPOILS_FACTS = [
  /** It takes the place of the thing with that id. A count of 0 takes that away. */
  z.object({ type: z.literal('spoilSet'), item: spoilSchema }),
  z.object({ type: z.literal('spoilsCoinsSet'), coins: z.record(z.string(), z.int().min(1)) }),
  z.object({ type: z.literal('spoilsExperienceSet'), experience: z.int().min(0) }),
  z.object({ type: z.literal('raresParted'), count: z.int().min(1) }),
  /** Players may be told all of this. */
  z.object({ type: z.literal('identified'), name: z.string(), enchantments: z.array(z.string()) }),
] as const;

function withSpoils(state: PlayState, changes: Partial<Spoils>): PlayState {
  const spoils = { ...spoilsIn(state), ...changes };
  const next: PlayState = { ...state, spoils };
  if (spoils.items.length + Object.keys(spoils.coins).length + spoils.experience === 0) delete next.spoils;
  return next;
}

export function evolveSpoils(state: PlayState, fact: z.infer<(typeof SPOILS_FACTS)[number]>): PlayState {
  switch (fact.type) {
    case 'spoilSet': {
      const { items } = spoilsIn(state);
      const at = items.findIndex(({ id }) => id === fact.item.id);
      const kept = fact.item.count > 0 ? [fact.item] : [];
      return withSpoils(state, { items: items.toSpliced(at < 0 ? items.length : at, 1, ...kept) });
    }
    case 'spoilsCoinsSet':
      return withSpoils(state, { coins: fact.coins });
    case 'spoilsExperienceSet':
      return withSpoils(state, { experience: fact.experience });
    case 'raresParted':
      return { ...state, raresParted: (state.raresParted ?? 0) + fact.count };
    case 'identified':
      return state;
  }
}
