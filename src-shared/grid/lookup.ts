import { onceFor } from '../util/memo';
import type { Battlefield, Door, Scenery } from './battlefield';
import { crosses, keyOf, tilesAlong, type Segment, type Tile } from './geometry';

const NONE: readonly never[] = [];

/**
 * Finds things by tile, so that a query costs what its own area holds, whatever the size of the map. A list never
 * changes once it is in the state, so its index is built once and lives as long as it does.
 */
export function byTile<Item>(
  tilesOfItem: (item: Item) => Tile[],
): (items: readonly Item[], tile: Tile) => readonly Item[] {
  const indexOf = onceFor((items: readonly Item[]) => {
    const index = new Map<number, Item[]>();
    for (const item of items) {
      for (const key of tilesOfItem(item).map(keyOf)) {
        if (!index.get(key)?.push(item)) index.set(key, [item]);
      }
    }
    return index;
  });
  return (items, tile) => (items.length === 0 ? NONE : (indexOf(items).get(keyOf(tile)) ?? NONE));
}

const wallIndex = byTile<Segment>(tilesAlong);
const doorIndex = byTile<Door>(({ segment }) => tilesAlong(segment));
const sceneryIndex = byTile<Scenery>(({ at }) => [at]);

export const wallsAt = (field: Battlefield, tile: Tile): readonly Segment[] => wallIndex(field.walls, tile);

export const doorsAt = (field: Battlefield, tile: Tile): readonly Door[] => doorIndex(field.doors, tile);

export const sceneryAt = (field: Battlefield, tile: Tile): Scenery | undefined =>
  sceneryIndex(field.scenery, tile)[0];

export const doorName = ({ secret, portcullis, locked }: Door): string =>
  `${secret ? 'secret ' : locked ? 'locked ' : ''}${portcullis ? 'portcullis' : 'door'}`;

export const A_WALL = 'a wall';

/** Names the wall or door that stops a line in a tile. A `thin` line, such as sight, passes a portcullis. */
export function barrierAt(
  field: Battlefield,
  tile: Tile,
  line: Segment,
  thin: boolean = false,
): string | undefined {
  for (const wall of wallsAt(field, tile)) if (crosses(wall, line)) return A_WALL;
  for (const door of doorsAt(field, tile)) {
    if (!door.open && !(thin && door.portcullis && !door.secret) && crosses(door.segment, line))
      return door.secret || door.locked || door.portcullis ? `a ${doorName(door)}` : 'a shut door';
  }
  return undefined;
}
