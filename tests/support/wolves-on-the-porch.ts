import { bestiaryOf } from '#shared/prep/bestiary';
import { dungeonOf } from '#shared/prep/dungeon/dungeons';
import { encountersOf } from '#shared/prep/encounters/encounters';
import { withFoes } from '#shared/prep/encounters/foes';
import { encounterForRoom } from '#shared/prep/encounters/making';
import { beforeTheBarrow } from './barrow';
import { parcelOfOne } from './parcels';

/** The party outside the barrow, whose first room has an encounter of two wolves, with a crown as its reward. */
export function wolvesOnThePorch() {
  const { table, id } = beforeTheBarrow('craftsmen');
  const { game } = table;
  const parcels = [parcelOfOne(game, 'Crown')];
  const porch = encounterForRoom(game, id, 'upper', dungeonOf(game, id)!.levels[0].rooms[0]);
  encountersOf(game).change(porch, 'Stock', (old, newId) => ({
    ...withFoes(old, bestiaryOf(game).get('ready wolf')!, 2, null, newId),
    parcels,
  }));
  return table;
}
