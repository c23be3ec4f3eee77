import { z } from 'zod';
import { defineFact } from '../../model/fact';
import {
  bodiesIn,
  bodySchema,
  hasSpoilsToHandOut,
  spoilSchema,
  spoilsIn,
  type Spoils,
} from '../../model/spoils';
import type { PlayState } from '../../model/state';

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

export const SPOILS_FACTS = {
  /** The item takes the place of the one with its id. A count of 0 takes that one away. */
  spoilSet: defineFact({ item: spoilSchema }, (state, { item }) =>
    withSpoils(state, { items: withCounted(spoilsIn(state).items, item) }),
  ),
  /** The same for a body. */
  bodySet: defineFact({ body: bodySchema }, (state, { body }) =>
    withSpoils(state, { bodies: withCounted(bodiesIn(state), body) }),
  ),
  spoilsCoinsSet: defineFact({ coins: z.record(z.string(), z.int().min(1)) }, (state, { coins }) =>
    withSpoils(state, { coins }),
  ),
  spoilsExperienceSet: defineFact({ experience: z.int().min(0) }, (state, { experience }) =>
    withSpoils(state, { experience }),
  ),
  lootOffered: defineFact(
    { how: z.enum(['byHand', 'found']), counts: z.record(z.string(), z.int()) },
    (state, { how, counts }) => ({
      ...state,
      offered: { ...state.offered, [how]: { ...state.offered?.[how], ...counts } },
    }),
  ),
  raresParted: defineFact({ count: z.int().min(1) }, (state, { count }) => ({
    ...state,
    raresParted: (state.raresParted ?? 0) + count,
  })),
  /** Players may be told all of this. */
  identified: defineFact({ name: z.string(), enchantments: z.array(z.string()) }),
};
