import type { Battlefield } from '../grid/battlefield';
import type { Tile } from '../grid/geometry';
import type { Creature } from './creature';
import type { Effect } from './effect';
import type { Running } from './encounter';
import type { Visit } from './exploration';
import type { Fight } from './fight';
import type { LooseItem } from './item';
import type { Scene } from './scene';
import type { LaidTrap } from './trap';

/** What a location holds. The state has these keys at its top for the location in focus, so rules read no other. */
export interface LocationContents<Sheet = unknown> {
  creatures: readonly Creature<Sheet>[];
  fight: Fight;
  field: Battlefield | null;
  traps: readonly LaidTrap[];
  /** Where a trap has raised an alarm that no fight has answered yet. */
  alarm: Tile | null;
  looseItems: readonly LooseItem[];
  /** The prepared fight that is here, until the next is set up. */
  encounter?: Running;
  /** An encounter without a fight, while one is open. */
  scene?: Scene;
}

/** How a creature stood as it left a location, so that it can come back as it was. */
export interface Departure extends Pick<
  Creature,
  'id' | 'at' | 'hp' | 'tempHp' | 'life' | 'effects' | 'counters' | 'counts' | 'combatState'
> {
  /** Its place in the location's list of creatures. */
  index: number;
}

/** A place where play goes on or waits. Every creature is in exactly one, unless it is away. */
export interface Location<Sheet = unknown> extends LocationContents<Sheet> {
  /** A location is given its id and its name as it goes out of focus. */
  id: string;
  name: string;
  /** For the location in focus, the state keeps this in `exploration`. */
  visit: Visit | null;
  departures: readonly Departure[];
}

/** The effects that a creature leaves behind in a fight, since they hang on its turns, its field or someone who stays. */
export function effectsWaitingIn({ fight, creatures }: Location, { effects }: Departure): Effect[] {
  if (fight.round === null) return [];
  return effects.filter(
    ({ duration, zone, bond, heldBy }) =>
      duration.kind !== 'lasting' || zone || bond || creatures.some(({ id }) => id === heldBy?.creature),
  );
}
