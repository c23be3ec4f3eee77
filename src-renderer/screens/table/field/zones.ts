import { mayBeNamed } from '#shared/features/secrecy/enchantments';
import type { Tile } from '#shared/grid/geometry';
import type { Session } from '../../../state/session.svelte';

export interface ZoneOnField {
  /** The id of the effect that the zone is, and of the creature that bears it. */
  id: string;
  maker: string;
  name: string;
  tiles: readonly Tile[];
  /** Whether it is kept from the players. */
  hidden: boolean;
}

export function zonesOnField({ system, state }: Session): ZoneOnField[] {
  const zones: ZoneOnField[] = [];
  for (const maker of state.creatures)
    for (const effect of maker.effects) {
      const { id, name, zone } = effect;
      if (zone)
        zones.push({
          id,
          maker: maker.id,
          name,
          tiles: zone.tiles,
          hidden: !mayBeNamed(system, state, maker, effect),
        });
    }
  return zones;
}
