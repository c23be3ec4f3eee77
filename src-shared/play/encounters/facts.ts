import { z } from 'zod';
import { battlefieldSchema } from '../../field/battlefield';
import { withWaveRemembered } from '../exploration/facts';
import type { Visit } from '../exploration/state';
import type { Creature, PlayState } from '../state';
import { heldRewardSchema, runningSchema, type HeldReward } from './model';

/** A table that has been set aside. Its `creatures` hold the heroes too, as they then stood. */
export interface Paused extends Pick<
  PlayState,
  'creatures' | 'fight' | 'field' | 'traps' | 'alarm' | 'looseItems' | 'encounter' | 'scene'
> {
  id: string;
  name: string;
  visit: Visit | null;
}

export const ENCOUNTER_FACTS = [
  z.object({ type: z.literal('fieldLaid'), field: battlefieldSchema }),
  z.object({ type: z.literal('encounterSet'), encounter: runningSchema.nullable() }),
  z.object({ type: z.literal('waveSpent'), wave: z.string() }),
  z.object({ type: z.literal('rewardHeld'), held: heldRewardSchema }),
  z.object({ type: z.literal('rewardReleased'), origin: z.string() }),
  z.object({ type: z.literal('tablePaused'), id: z.string(), name: z.string() }),
  /** It says where the fight stands for whoever reads the log without the state. */
  z.object({
    type: z.literal('tableResumed'),
    id: z.string(),
    round: z.int().nullable(),
    active: z.string().nullable(),
    /** The effects that the heroes had in it, and now get back. */
    effects: z.array(z.string()),
  }),
] as const;

function paused(state: PlayState, id: string, name: string): PlayState {
  const { encounter, scene, ...rest } = state;
  const { creatures, fight, field, traps, alarm, looseItems, exploration } = state;
  const kept = { id, name, creatures, fight, field, traps, alarm, looseItems, encounter, scene };
  return {
    ...rest,
    paused: [...(state.paused ?? []), { ...kept, visit: exploration.visit }],
    creatures: creatures.flatMap((each) => (each.side === 'party' ? { ...each, at: null } : [])),
    field: null,
    traps: [],
    alarm: null,
    looseItems: [],
    exploration: { ...exploration, visit: null },
  };
}

function resumed(state: PlayState, id: string, effects: readonly string[]): PlayState {
  const table = state.paused?.find((each) => each.id === id);
  if (!table) return state;
  const { field, traps, alarm, encounter, scene, visit } = table;
  const isOf = (creatures: readonly Creature[], id: string): Creature | undefined =>
    creatures.find((each) => each.id === id);
  const returning = table.creatures.flatMap((then) => {
    const now = isOf(state.creatures, then.id);
    if (!now) return then.side === 'party' ? [] : then;
    const back = then.effects.filter((effect) => effects.includes(effect.id));
    return { ...now, at: then.at, effects: [...now.effects, ...back] };
  });
  return {
    ...state,
    paused: state.paused?.filter((each) => each !== table),
    creatures: [...returning, ...state.creatures.filter((each) => !isOf(table.creatures, each.id))],
    fight: { ...table.fight, number: state.fight.number },
    looseItems: [...state.looseItems, ...table.looseItems],
    exploration: { ...state.exploration, visit },
    field,
    traps,
    alarm,
    ...(encounter && { encounter }),
    ...(scene && { scene }),
  };
}

function withWaveSpent(state: PlayState, wave: string): PlayState {
  const { encounter, exploration } = state;
  if (!encounter) return state;
  const { visit } = exploration;
  return {
    ...state,
    encounter: { ...encounter, waves: encounter.waves.filter(({ id }) => id !== wave) },
    exploration: { ...exploration, visit: visit && withWaveRemembered(visit, wave) },
  };
}

function withHeldReward(state: PlayState, origin: string, held?: HeldReward): PlayState {
  const { heldRewards: old = [], ...rest } = state;
  const heldRewards = [...old.filter((each) => each.origin !== origin), ...(held ? [held] : [])];
  return heldRewards.length > 0 ? { ...rest, heldRewards } : rest;
}

export function evolveEncounter(
  state: PlayState,
  fact: z.infer<(typeof ENCOUNTER_FACTS)[number]>,
): PlayState {
  switch (fact.type) {
    case 'fieldLaid':
      return { ...state, field: fact.field };
    case 'encounterSet':
      return { ...state, encounter: fact.encounter ?? undefined };
    case 'waveSpent':
      return withWaveSpent(state, fact.wave);
    case 'rewardHeld':
      return withHeldReward(state, fact.held.origin, fact.held);
    case 'rewardReleased':
      return withHeldReward(state, fact.origin);
    case 'tablePaused':
      return paused(state, fact.id, fact.name);
    case 'tableResumed':
      return resumed(state, fact.id, fact.effects);
  }
}
