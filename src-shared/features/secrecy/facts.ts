import { z } from 'zod';
import { audienceSchema, forAudience, type Audience } from '../../model/audience';
import { isFoeWithToken, type Creature } from '../../model/creature';
import { defineFact } from '../../model/fact';
import { withEffectsElsewhere, withEveryLocation } from '../../model/focus';
import { kindOf, unnumberedFoes } from '../../model/names';
import { withFight, type PlayState } from '../../model/state';
import { withWaitingFoes } from '../../model/waiting-foes';

function withEveryCreature(state: PlayState, change: (creature: Creature) => Creature): PlayState {
  const located = withEveryLocation(state, ({ creatures }) => ({ creatures: creatures.map(change) }));
  return withWaitingFoes({ ...located, away: state.away.map(change) }, change);
}

const withAudienceOf = <Thing extends Audience & { id: string }>(
  things: readonly Thing[],
  id: string,
  audience: Audience,
): Thing[] => things.map((thing) => (thing.id === id ? forAudience(thing, audience) : thing));

function withEffectAudience(state: PlayState, id: string, audience: Audience): PlayState {
  const elsewhere = withEffectsElsewhere(state, (effect) =>
    effect.id === id ? forAudience(effect, audience) : effect,
  );
  return withEveryCreature(elsewhere, (creature) =>
    creature.effects.some((effect) => effect.id === id)
      ? { ...creature, effects: withAudienceOf(creature.effects, id, audience) }
      : creature,
  );
}

function withFoesNumbered(state: PlayState, inFog: readonly string[]): PlayState {
  const seen = unnumberedFoes(state).flatMap((npc) =>
    inFog.includes(npc.id)
      ? []
      : { id: npc.id, kind: kindOf(npc.name), ...(!isFoeWithToken(npc) && { isNoFoe: true as const }) },
  );
  if (seen.length === 0) return state;
  return withFight(state, { foesSeen: [...(state.fight.foesSeen ?? []), ...seen] });
}

export const SECRECY_FACTS = {
  /** Players learn nothing of the step that holds this fact. */
  secret: defineFact({}),
  /** The DM has hidden an earlier step, or revealed it. Only the players' log reads this. */
  stepHidden: defineFact({ step: z.string(), hidden: z.boolean() }),
  effectAudienceSet: defineFact({ effect: z.string(), audience: audienceSchema }, (state, fact) =>
    withEffectAudience(state, fact.effect, fact.audience),
  ),
  looseItemAudienceSet: defineFact({ item: z.string(), audience: audienceSchema }, (state, fact) =>
    withEveryLocation(state, ({ looseItems }) => ({
      looseItems: withAudienceOf(looseItems, fact.item, fact.audience),
    })),
  ),
  /** Unlike `itemSet`, this reaches a creature that is out of focus. */
  itemAudienceSet: defineFact(
    { creature: z.string(), name: z.string(), audience: audienceSchema },
    (state, fact) =>
      withEveryCreature(state, (each) =>
        each.id === fact.creature
          ? {
              ...each,
              items: each.items?.map((item) =>
                item.name === fact.name ? forAudience(item, fact.audience) : item,
              ),
            }
          : each,
      ),
  ),
  counterAudienceSet: defineFact(
    { creature: z.string(), name: z.string(), audience: audienceSchema },
    (state, { creature, name, audience }) =>
      withEveryCreature(state, (each) =>
        each.id === creature
          ? {
              ...each,
              counterOrigins: each.counterOrigins?.map((origin) =>
                origin.name === name ? forAudience(origin, audience) : origin,
              ),
            }
          : each,
      ),
  ),
  sceneAudienceSet: defineFact({ writtenIn: z.string(), audience: audienceSchema }, (state, fact) =>
    withEveryLocation(state, ({ scene }) =>
      scene?.writtenIn === fact.writtenIn ? { scene: forAudience(scene, fact.audience) } : {},
    ),
  ),
  /** Unlike `creatureChanged`, this reaches a foe whose fight is paused, or that waits in a room. */
  foeHidden: defineFact({ creature: z.string() }, (state, fact) =>
    withEveryCreature(state, (each) => (each.id === fact.creature ? { ...each, hidden: true } : each)),
  ),
  /** Each foe that is neither hidden nor `inFog` takes the next number of its kind, if it has none yet. */
  foesNumbered: defineFact({ inFog: z.array(z.string()) }, (state, { inFog }) =>
    withFoesNumbered(state, inFog),
  ),
};
