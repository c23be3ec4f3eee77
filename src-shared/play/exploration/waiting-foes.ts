import type { Creature, PlayState } from '../state';
import type { Fate } from './facts';
import type { Memory, Visit } from './state';

const creatureIn = (fate: Fate): Creature | undefined => (fate === 'gone' ? undefined : fate.creature);

/** The foes that the party has met in any dungeon and left standing. */
export function waitingFoesIn({ exploration: { visit, memories }, paused = [] }: PlayState): Creature[] {
  const visits = [visit, ...paused.map((table) => table.visit)];
  return [...Object.values(memories), ...visits.flatMap((each) => each?.memory ?? [])].flatMap(({ fates }) =>
    Object.values(fates).flatMap((fate) => creatureIn(fate) ?? []),
  );
}

const mapValues = <Value>(
  record: Readonly<Record<string, Value>>,
  change: (value: Value) => Value,
): Record<string, Value> =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));

/** `change` gives back the same creature where it changes nothing. */
export function withWaitingFoes(state: PlayState, change: (creature: Creature) => Creature): PlayState {
  if (waitingFoesIn(state).every((creature) => change(creature) === creature)) return state;
  const inMemory = (memory: Memory): Memory => ({
    ...memory,
    fates: mapValues(memory.fates, (fate) =>
      fate !== 'gone' && fate.creature ? { ...fate, creature: change(fate.creature) } : fate,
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
