import { refuse } from '../../util/refusal';
import type { Campaign } from '../binder';
import { addDungeon, dungeonOf, dungeonsOf } from '../dungeon/dungeons';
import { parcelIdsOn } from '../dungeon/key';
import type { Clip } from '../dungeon/selection';
import { encountersOf } from '../encounters/encounters';
import { listParcels } from '../loot/holders';
import { freeTitle } from '../names';
import { copyParcels } from '../parcels';

/** The copy has parcels and encounters of its own. Gives its id. */
export function duplicateDungeon(campaign: Campaign, id: string): string {
  const dungeon = dungeonOf(campaign, id) ?? refuse('That dungeon has been deleted.');
  const encounters = encountersOf(campaign);
  const inRooms = encounters.all.filter(({ room }) => room?.dungeon === id);
  const withCopies = copyParcels(campaign, `Copy the loot of ${dungeon.name}`, [
    ...dungeon.levels.flatMap(parcelIdsOn),
    ...inRooms.flatMap(({ parcels }) => parcels),
  ]);
  const name = freeTitle(
    dungeonsOf(campaign).map((each) => each.dungeon),
    dungeon.name,
  );
  const levels = dungeon.levels.map((level) => ({
    ...level,
    field: { ...level.field, scenery: level.field.scenery.map(withCopies) },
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

/** A clip that is about to be pasted. What was cut keeps its parcels, since nothing else holds them any more. */
export function withOwnParcels(campaign: Campaign, clip: Clip): Clip {
  const named = [...clip.rooms, ...clip.scenery].flatMap(({ parcels = [] }) => parcels);
  const held = listParcels(campaign).flatMap(({ parcel, holders }) =>
    holders.length > 0 && named.includes(parcel.id) ? parcel.id : [],
  );
  const withCopies = copyParcels(campaign, `Copy the loot of ${clip.name}`, held);
  return { ...clip, rooms: clip.rooms.map(withCopies), scenery: clip.scenery.map(withCopies) };
}
