/** Reads the state's locations, and moves the focus between them. */

import { partition } from 'es-toolkit';
import type { Creature } from './creature';
import type { Effect } from './effect';
import { freshFight } from './fight';
import type { Departure, Location, LocationContents } from './location';
import { everyoneIn, type PlayState } from './state';

/** The id of whichever location is in focus. */
export const IN_FOCUS = 'focus';

/** The optional keys must be named too, so that the compiler finds one that is left behind. */
type AllContents<Sheet> = LocationContents<Sheet> & Record<keyof LocationContents, unknown>;

function contentsOf<Sheet>(from: LocationContents<Sheet>): AllContents<Sheet> {
  const { creatures, fight, field, traps, alarm, looseItems, encounter, scene } = from;
  return { creatures, fight, field, traps, alarm, looseItems, encounter, scene };
}

const locationInFocus = <Sheet>(state: PlayState<Sheet>): Location<Sheet> => ({
  ...contentsOf(state),
  id: IN_FOCUS,
  name: 'The table',
  visit: state.exploration.visit,
  departures: [],
});

/** Every location, with the one in focus first. */
export const locationsIn = <Sheet>(state: PlayState<Sheet>): Location<Sheet>[] => [
  locationInFocus(state),
  ...state.elsewhere,
];

/** Where a creature is. One that is away, or has left the game, is nowhere. */
export const locationOf = <Sheet>(state: PlayState<Sheet>, creature: string): Location<Sheet> | undefined =>
  locationsIn(state).find(({ creatures }) => creatures.some(({ id }) => id === creature));

/** The creatures of every location, and the heroes who are away. */
export const everyoneAnywhereIn = <Sheet>(state: PlayState<Sheet>): Creature<Sheet>[] => [
  ...everyoneIn(state),
  ...state.elsewhere.flatMap(({ creatures }) => creatures),
];

/** Changes the contents of every location, in focus or not. */
export const withEveryLocation = (
  state: PlayState,
  change: (contents: LocationContents) => Partial<LocationContents>,
): PlayState => ({
  ...state,
  ...change(state),
  elsewhere: state.elsewhere.map((location) => ({ ...location, ...change(location) })),
});

/** Changes the effects that are out of focus: those on the creatures there, and those that wait for one to return. */
export function withEffectsElsewhere(state: PlayState, change: (effect: Effect) => Effect): PlayState {
  if (state.elsewhere.length === 0) return state;
  const changed = <Bearer extends Creature | Departure>(bearer: Bearer): Bearer => ({
    ...bearer,
    effects: bearer.effects.map(change),
  });
  return {
    ...state,
    elsewhere: state.elsewhere.map((location) => ({
      ...location,
      creatures: location.creatures.map(changed),
      departures: location.departures.map(changed),
    })),
  };
}

function departureOf(creature: Creature, index: number): Departure {
  const { id, at, hp, tempHp, life, effects, counters, counts, combatState } = creature;
  return { id, at, hp, tempHp, life, effects, counters, ...(counts && { counts }), combatState, index };
}

/** Takes the location in focus out of it. The creatures that leave are then in an empty one, and the others stay behind. */
export function withFocusLeft(
  state: PlayState,
  { id, name }: Pick<Location, 'id' | 'name'>,
  leaves: (creature: Creature) => boolean,
): PlayState {
  const [leaving, staying] = partition(state.creatures, leaves);
  const departures = leaving.map((creature) => departureOf(creature, state.creatures.indexOf(creature)));
  const empty: AllContents<unknown> = {
    creatures: leaving.map((creature) => ({ ...creature, at: null })),
    fight: { ...freshFight(state.fight.number), order: leaving.map((creature) => creature.id) },
    field: null,
    traps: [],
    alarm: null,
    looseItems: [],
    encounter: undefined,
    scene: undefined,
  };
  return {
    ...state,
    ...empty,
    exploration: { ...state.exploration, visit: null },
    elsewhere: [...state.elsewhere, { ...locationInFocus(state), id, name, creatures: staying, departures }],
  };
}

/** A location's creatures once the others have come. One that had left it has its old place, on the field and in the list. */
function gathered(location: Location, coming: readonly Creature[], effects: readonly string[]): Creature[] {
  const places: (Creature | undefined)[] = [...location.creatures];
  for (const then of location.departures) {
    const now = coming.find(({ id }) => id === then.id);
    const back = then.effects.filter(({ id }) => effects.includes(id));
    places.splice(then.index, 0, now && { ...now, at: then.at, effects: [...now.effects, ...back] });
  }
  const newcomers = coming.filter(({ id }) => !location.departures.some((then) => then.id === id));
  return [...places.filter((creature) => creature !== undefined), ...newcomers];
}

/**
 * Brings a location into focus. The creatures and loose items that were in focus come along, and the rest of that
 * location is dropped, so `withFocusLeft` comes first to keep it. `effects` are the waiting ones that are given back.
 */
export function withFocusOn(state: PlayState, id: string, effects: readonly string[]): PlayState {
  const location = state.elsewhere.find((each) => each.id === id);
  if (!location) return state;
  return {
    ...state,
    ...contentsOf(location),
    creatures: gathered(location, state.creatures, effects),
    looseItems: [...state.looseItems, ...location.looseItems],
    encounter: location.encounter ?? state.encounter,
    scene: location.scene ?? state.scene,
    exploration: { ...state.exploration, visit: location.visit },
    elsewhere: state.elsewhere.filter((each) => each !== location),
  };
}
