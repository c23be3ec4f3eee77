import { z } from 'zod';
import { withWaitingFoes } from '../exploration/waiting-foes';
import { kindOf } from '../names';
import type { Creature, Fight, PlayState } from '../state';
import { audienceSchema, forAudience, type Audience } from './audience';

export const SECRECY_FACTS = [
  /** Players learn nothing of the step that holds this. */
  z.object({ type: z.literal('secret') }),
  /** The DM has hidden an earlier step, or revealed it. Only the players' log reads this. */
  z.object({ type: z.literal('stepHidden'), step: z.string(), hidden: z.boolean() }),
  z.object({ type: z.literal('effectAudienceSet'), effect: z.string(), audience: audienceSchema }),
  z.object({ type: z.literal('looseItemAudienceSet'), item: z.string(), audience: audienceSchema }),
  z.object({ type: z.literal('sceneAudienceSet'), writtenIn: z.string(), audience: audienceSchema }),
  /** Unlike `creatureChanged`, it reaches a foe whose fight is paused, or that waits in a room. */
  z.object({ type: z.literal('foeHidden'), creature: z.string() }),
  /** Each foe that is neither hidden nor `inFog` takes the next number of its kind, if it has none yet. */
  z.object({ type: z.literal('foesNumbered'), inFog: z.array(z.string()) }),
] as const;

/** What a paused fight holds of its own, as the present table does. */
type Table = Pick<PlayState, 'creatures' | 'looseItems' | 'scene'>;

export const everyTableIn = (state: PlayState): Table[] => [state, ...(state.paused ?? [])];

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
    case 'looseItemAudienceSet':
      return withEveryTable(state, ({ looseItems }) => ({
        looseItems: withAudienceOf(looseItems, fact.item, fact.audience),
      }));
    case 'sceneAudienceSet':
      return withEveryTable(state, ({ scene }) =>
        scene?.writtenIn === fact.writtenIn ? { scene: forAudience(scene, fact.audience) } : {},
      );
    case 'foeHidden':
      return withEveryCreature(state, (each) =>
        each.id === fact.creature ? { ...each, hidden: true } : each,
      );
    case 'foesNumbered':
      return withFoesNumbered(state, fact.inFog);
  }
}
