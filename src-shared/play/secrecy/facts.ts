import { z } from 'zod';
import { kindOf } from '../names';
import type { Creature, Fight, PlayState } from '../state';
import { audienceSchema, forAudience, type Audience } from './audience';

export const SECRECY_FACTS = [
  /** Players learn nothing of the step that holds this. */
  z.object({ type: z.literal('secret') }),
  /** The DM has hidden an earlier step, or revealed it. Only the players' log reads this. */
  z.object({ type: z.literal('stepHidden'), step: z.string(), hidden: z.boolean() }),
  z.object({ type: z.literal('effectAudienceSet'), effect: z.string(), audience: audienceSchema }),
  /** Each foe that is neither hidden nor `inFog` takes the next number of its kind, if it has none yet. */
  z.object({ type: z.literal('foesNumbered'), inFog: z.array(z.string()) }),
] as const;

function withEffectAudience(state: PlayState, id: string, audience: Audience): PlayState {
  const changed = (creatures: readonly Creature[]): Creature[] =>
    creatures.map((creature) =>
      creature.effects.some((effect) => effect.id === id)
        ? {
            ...creature,
            effects: creature.effects.map((effect) =>
              effect.id === id ? forAudience(effect, audience) : effect,
            ),
          }
        : creature,
    );
  // A paused fight holds its own copy of each hero, whose conditions come back with it.
  const paused = state.paused?.map((table) => ({ ...table, creatures: changed(table.creatures) }));
  return {
    ...state,
    creatures: changed(state.creatures),
    away: changed(state.away),
    ...(paused && { paused }),
  };
}

/** The foes that are not hidden and have no number under their present name, in the order of the table. */
export function unnumberedFoes({ creatures, fight: { foesSeen = [] } }: PlayState): Creature[] {
  return creatures.filter(
    ({ id, name, side, hidden }) =>
      side === 'foes' && !hidden && !foesSeen.some((seen) => seen.id === id && seen.kind === kindOf(name)),
  );
}

function withFoesNumbered(state: PlayState, inFog: readonly string[]): PlayState {
  const seen = unnumberedFoes(state).flatMap(({ id, name }) =>
    inFog.includes(id) ? [] : { id, kind: kindOf(name) },
  );
  if (seen.length === 0) return state;
  return { ...state, fight: { ...state.fight, foesSeen: [...(state.fight.foesSeen ?? []), ...seen] } };
}

/** A foe that stays for the next fight, as a captive does, keeps its number. */
export function numbersKept({ fight, creatures }: PlayState): Pick<Fight, 'foesSeen'> {
  const kinds = creatures.flatMap(({ side, name }) => (side === 'foes' ? kindOf(name) : []));
  const foesSeen = fight.foesSeen?.filter(({ kind }) => kinds.includes(kind)) ?? [];
  return foesSeen.length > 0 ? { foesSeen } : {};
}

export function evolveSecrecy(state: PlayState, fact: z.infer<(typeof SECRECY_FACTS)[number]>): PlayState {
  switch (fact.type) {
    case 'secret':
    case 'stepHidden':
      return state;
    case 'effectAudienceSet':
      return withEffectAudience(state, fact.effect, fact.audience);
    case 'foesNumbered':
      return withFoesNumbered(state, fact.inFog);
  }
}
