import type { Campaign } from '../binder';
import { withField } from '../dungeon/digging';
import { addDungeon, dungeonsOf, requireDungeon } from '../dungeon/dungeons';
import { parcelIdsOn } from '../dungeon/key';
import type { Clip } from '../dungeon/selection';
import { encountersOf } from '../encounters/encounters';
import { listParcels } from '../loot/holders';
import { freeTitle } from '../names';
import { copyParcels } from '../parcels';

/** Gives the id of the copy, which has parcels and encounters of its own. */
export function duplicateDungeon(campaign: Campaign, id: string): string {
  const dungeon = requireDungeon(campaign, id);
  const encounters = encountersOf(campaign);
  const inRooms = encounters.all.filter(({ room }) => room?.dungeon === id);
  const withCopies = copyParcels(campaign, `Copy the loot of ${dungeon.name}`, [
    ...dungeon.levels.flatMap(parcelIdsOn),
    ...inRooms.flatMap(({ parcels }) => parcels),
  ]);
  const others = dungeonsOf(campaign).map((each) => each.dungeon);
  const name = freeTitle(others, dungeon.name);
  const levels = dungeon.levels.map((level) => ({
    ...withField(level, { scenery: level.field.scenery.map(withCopies) }),
    rooms: level.rooms.map(withCopies),
  }));
  const copy = addDungeon(campaign, { ...dungeon, name, levels });
  for (const encounter of inRooms)
    encounters.add((newId) => ({
      ...withCopies(encounter),
      id: newId,
      name: freeTitle(encounters.all, encounter.name),
      room: encounter.room && { ...encounter.room, dungeon: copy },
    }));
  return copy;
}

/**
 * Gives a clip its own copies of its parcels, before it is pasted. A clip that was cut keeps them, since nothing else
 * holds them any more.
 */
export function withOwnParcels(campaign: Campaign, clip: Clip): Clip {
  const named = [...clip.rooms, ...clip.scenery].flatMap(({ parcels = [] }) => parcels);
  const held = listParcels(campaign).flatMap(({ parcel, holders }) =>
    holders.length > 0 && named.includes(parcel.id) ? parcel.id : [],
  );
  const withCopies = copyParcels(campaign, `Copy the loot of ${clip.name}`, held);
  return { ...clip, rooms: clip.rooms.map(withCopies), scenery: clip.scenery.map(withCopies) };
}
