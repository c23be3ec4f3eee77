import type { Door } from '../../../grid/battlefield';
import { squareAt, type Tile } from '../../../grid/geometry';
import { doorsAt, sceneryAt } from '../../../grid/lookup';
import { STRAIGHT } from '../../../grid/raster';
import type { DesignBody } from '../../../model/design';
import type { Level, PlacedTrap } from '../../../model/dungeon';
import { normalized } from '../../../util/text';
import type { Chance } from '../../chance';
import type { NewId } from '../dungeons';
import { holds, middleOf } from '../shapes';
import type { Site } from './site';

type TrapSpot = { at: Tile; on: string | null };

/** Where each trigger can go in a room. A trap that is worked by hand needs a DM's plan, and so gets no place. */
function spotsIn({ field, traps }: Level, site: Site): (trigger: string) => TrapSpot[] {
  const isInStride = ({ x, y }: Tile): boolean =>
    site.thresholds.some((way) => STRAIGHT.some((by) => way.x + 2 * by.x === x && way.y + 2 * by.y === y));
  const inStride = site.free.filter(isInStride);
  const floor = (inStride.length > 0 ? inStride : site.free).map((at) => ({ at, on: null }));
  const chests = site.tiles.flatMap((at) => {
    const thing = sceneryAt(field, at);
    return thing?.name === 'Chest' ? { at, on: thing.id } : [];
  });
  const canBeRigged = ({ id, open, secret, portcullis }: Door): boolean =>
    !(open || secret || portcullis || traps.some(({ on }) => on === id));
  const doors = site.thresholds.flatMap((at) =>
    doorsAt(field, at)
      .filter((door) => canBeRigged(door) && holds({ ...at, w: 1.1, h: 1.1 }, middleOf(door.segment)))
      .map(({ id }) => ({ at, on: id })),
  );
  return (trigger) =>
    trigger === 'chest' ? chests : trigger === 'door' ? doors : trigger === 'hand' ? [] : floor;
}

/** A chest is rigged if it can be. Otherwise a trap is on a door, or a stride inside a way in, where feet will go. */
export function trapFor(
  level: Level,
  site: Site,
  designs: readonly DesignBody[],
  chance: Chance,
  newId: NewId,
): PlacedTrap[] {
  const spotsFor = spotsIn(level, site);
  const fitting = chance
    .shuffled(designs)
    .map((design) => ({ design, trigger: normalized(design.raw.trigger ?? '') }))
    .filter(({ trigger }) => spotsFor(trigger).length > 0);
  const chosen = fitting.find(({ trigger }) => trigger === 'chest') ?? fitting.at(0);
  if (!chosen) return [];
  const { at, on } = chance.pick(spotsFor(chosen.trigger));
  site.take(at);
  return [{ id: newId(), ...chosen.design, rect: squareAt(at), on }];
}
