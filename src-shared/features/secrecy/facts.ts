import { z } from 'zod';
import { audienceSchema, forAudience, type Audience } from '../../model/audience';
import type { Creature } from '../../model/creature';
import { defineFact } from '../../model/fact';
import { kindOf, unnumberedFoes } from '../../model/names';
import { withFight, type PlayState, type Table } from '../../model/state';
import { withWaitingFoes } from '../../model/waiting-foes';

function withEveryTable(state: PlayState, change: (table: Table) => Partial<Table>): PlayState {
  const paused = state.paused?.map((table) => ({ ...table, ...change(table) }));
  return { ...state, ...change(state), ...(paused && { paused }) };
}

function withEveryCreature(state: PlayState, change: (creature: Creature) => Creature): PlayState {
  const atTables = withEveryTable(state, ({ creatures }) => ({ creatures: creatures.map(change) }));
  return withWaitingFoes({ ...atTables, away: state.away.map(change) }, change);
}

const withAudienceOf = <Thing extends Audience & { id: string }>(
  things: readonly Thing[],
  id: string,
  audience: Audience,
): Thing[] => things.map((thing) => (thing.id === id ? forAudience(thing, audience) : thing));

function withEffectAudience(state: PlayState, id: string, audience: Audience): PlayState {
  return withEveryCreature(state, (creature) =>
    creature.effects.some((effect) => effect.id === id)
      ? { ...creature, effects: withAudienceOf(creature.effects, id, audience) }
      : creature,
  );
}

function withFoesNumbered(state: PlayState, inFog: readonly string[]): PlayState {
  const seen = unnumberedFoes(state).flatMap(({ id, name }) =>
    inFog.includes(id) ? [] : { id, kind: kindOf(name) },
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
    withEveryTable(state, ({ looseItems }) => ({
      looseItems: withAudienceOf(looseItems, fact.item, fact.audience),
    })),
  ),
  sceneAudienceSet: defineFact({ writtenIn: z.string(), audience: audienceSchema }, (state, fact) =>
    withEveryTable(state, ({ scene }) =>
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
