import { mapValues } from 'es-toolkit';
import type { Creature } from './creature';
import type { Memory, Visit } from './exploration';
import type { FoeStatus } from './level';
import type { PlayState } from './state';

const creatureIn = (foeStatus: FoeStatus): Creature | undefined =>
  foeStatus === 'gone' ? undefined : foeStatus.creature;

/** The foes that the party has met in any dungeon and left standing. */
export function waitingFoesIn({ exploration: { visit, memories }, paused = [] }: PlayState): Creature[] {
  const visits = [visit, ...paused.map((table) => table.visit)];
  return [...Object.values(memories), ...visits.flatMap((each) => each?.memory ?? [])].flatMap(
    ({ foeStatuses }) => Object.values(foeStatuses).flatMap((foeStatus) => creatureIn(foeStatus) ?? []),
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
  const { exploration, paused } = state;
  return {
    ...state,
    exploration: {
      ...exploration,
      visit: inVisit(exploration.visit),
      memories: mapValues(exploration.memories, inMemory),
    },
    ...(paused && { paused: paused.map((table) => ({ ...table, visit: inVisit(table.visit) })) }),
  };
}
