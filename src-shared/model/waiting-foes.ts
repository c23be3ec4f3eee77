import { mapValues } from 'es-toolkit';
import type { Creature } from './creature';
import type { Memory, Visit } from './exploration';
import { locationsIn } from './focus';
import type { FoeStatus } from './level';
import type { PlayState } from './state';

const creatureIn = (foeStatus: FoeStatus): Creature | undefined =>
  foeStatus === 'gone' ? undefined : foeStatus.creature;

/** The foes that the party has met in any dungeon and left standing. */
export function waitingFoesIn(state: PlayState): Creature[] {
  const ofVisits = locationsIn(state).flatMap(({ visit }) => visit?.memory ?? []);
  return [...Object.values(state.exploration.memories), ...ofVisits].flatMap(({ foeStatuses }) =>
    Object.values(foeStatuses).flatMap((foeStatus) => creatureIn(foeStatus) ?? []),
  );
}

/** Changes every waiting foe. `change` must return the same object where it changes nothing. */
export function withWaitingFoes(state: PlayState, change: (creature: Creature) => Creature): PlayState {
  if (waitingFoesIn(state).every((creature) => change(creature) === creature)) return state;
  const inMemory = (memory: Memory): Memory => ({
    ...memory,
    foeStatuses: mapValues(memory.foeStatuses, (foeStatus) =>
      foeStatus !== 'gone' && foeStatus.creature
        ? { ...foeStatus, creature: change(foeStatus.creature) }
        : foeStatus,
    ),
  });
  const inVisit = (visit: Visit | null): Visit | null =>
    visit && { ...visit, memory: inMemory(visit.memory) };
  const { exploration, elsewhere } = state;
  return {
    ...state,
    exploration: {
      ...exploration,
      visit: inVisit(exploration.visit),
      memories: mapValues(exploration.memories, inMemory),
    },
    elsewhere: elsewhere.map((location) => ({ ...location, visit: inVisit(location.visit) })),
  };
}
