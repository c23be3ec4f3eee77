import { z } from 'zod';
import { battlefieldSchema } from '../../grid/battlefield';
import { isWithParty } from '../../model/creature';
import { heldRewardSchema, runningSchema, type HeldReward } from '../../model/encounter';
import { withWaveRemembered } from '../../model/exploration';
import { defineFact } from '../../model/fact';
import { withFocusLeft, withFocusOn } from '../../model/focus';
import { withFight, type PlayState } from '../../model/state';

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
  /** The party's team leaves the location in focus, and everybody else waits there. */
  tablePaused: defineFact({ id: z.string(), name: z.string() }, (state, fact) =>
    withFocusLeft(state, fact, isWithParty),
  ),
  /**
   * `round` and `active` say where the fight stands, for whoever reads the log without the state.
   * `effects` are those that the heroes had in it, and now get back.
   * `fight` is the number of a fight that was under way. Without it, the location takes the number of the one in focus.
   * `fightCount` gives back the number of the empty table that such a fight replaces.
   */
  tableResumed: defineFact(
    {
      id: z.string(),
      fight: z.int().optional(),
      fightCount: z.int().optional(),
      round: z.int().nullable(),
      active: z.string().nullable(),
      effects: z.array(z.string()),
    },
    (state, { id, effects, fight = state.fight.number, fightCount = state.fightCount }) => ({
      ...withFight(withFocusOn(state, id, effects), { number: fight }),
      fightCount,
    }),
  ),
};
