import { uniq } from 'es-toolkit';
import type { Level, PlacedTrap } from '../../model/dungeon';
import type { Encounter } from '../encounters/model';
import { parcelIdsOn } from '../loot/holders';

/** What some levels and encounters hold, or take from the rest of the campaign. */
export interface Needs {
  foes: string[];
  parcels: string[];
  traps: PlacedTrap[];
}

export const needsOf = (levels: readonly Level[], encounters: readonly Encounter[]): Needs => ({
  foes: uniq(
    [
      ...levels.flatMap(({ rooms }) => rooms.flatMap(({ foes }) => foes)),
      ...encounters.flatMap(({ groups }) => groups),
    ].map(({ foe }) => foe),
  ),
  parcels: uniq([
    ...levels.flatMap(parcelIdsOn),
    ...encounters
      .flatMap((each) => [each, ...(each.field?.scenery ?? [])])
      .flatMap(({ parcels = [] }) => parcels),
  ]),
  traps: [...levels, ...encounters].flatMap(({ traps }) => traps),
});
