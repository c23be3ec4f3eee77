import { z } from 'zod';
import { battlefieldSchema } from '../../grid/battlefield';
import type { Creature } from '../../model/creature';
import { heldRewardSchema, runningSchema, type HeldReward } from '../../model/encounter';
import { withWaveRemembered } from '../../model/exploration';
import { defineFact } from '../../model/fact';
import type { PlayState } from '../../model/state';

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

export const ENCOUNTER_FACTS = {
  fieldLaid: defineFact({ field: battlefieldSchema }, (state, { field }) => ({ ...state, field })),
  encounterSet: defineFact({ encounter: runningSchema.nullable() }, (state, { encounter }) => ({
    ...state,
    encounter: encounter ?? undefined,
  })),
  waveSpent: defineFact({ wave: z.string() }, (state, { wave }) => withWaveSpent(state, wave)),
  rewardHeld: defineFact({ held: heldRewardSchema }, (state, { held }) =>
    withHeldReward(state, held.origin, held),
  ),
  rewardReleased: defineFact({ origin: z.string() }, (state, { origin }) => withHeldReward(state, origin)),
  tablePaused: defineFact({ id: z.string(), name: z.string() }, (state, { id, name }) =>
    paused(state, id, name),
  ),
  /**
   * `round` and `active` say where the fight stands, for whoever reads the log without the state.
   * `effects` are those that the heroes had in it, and now get back.
   */
  tableResumed: defineFact(
    {
      id: z.string(),
      round: z.int().nullable(),
      active: z.string().nullable(),
      effects: z.array(z.string()),
    },
    (state, { id, effects }) => resumed(state, id, effects),
  ),
};
