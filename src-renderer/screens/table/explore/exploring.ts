// Exploring a dungeon at the Table: walking the party, doors, stairs, fog and the rooms' keys.

import { tick } from 'svelte';
import { doorAtHand } from '#shared/features/exploration/doorways';
import { marchersOf } from '#shared/features/exploration/marching';
import { stairsAtHand } from '#shared/features/exploration/visits';
import { Pathfinder } from '#shared/features/exploration/ways';
import { isExploring } from '#shared/features/rooms/rooms';
import type { Door } from '#shared/grid/battlefield';
import type { Tile } from '#shared/grid/geometry';
import { lengthIn } from '#shared/rules/space';
import { pathMarks } from '../../../map/marks';
import type { Marks } from '../../../state/aim';
import type { Session } from '../../../state/session.svelte';
import type { TableUi } from '../../../state/table-ui.svelte';
import { bind, type Binding } from '../../../ui/keys';
import { EXPLORE_KEYS } from '../controls/keys';
import DoorPanel from './DoorPanel.svelte';
import FogPanel from './FogPanel.svelte';
import MarchPanel from './MarchPanel.svelte';
import { search, takeStairs } from './moves';
import { currentRoom } from './party-location';

/** The path preview gives up after searching this many tiles, to keep up with the pointer. A click searches further. */
const MOST_TILES_PREVIEWED = 1200;

export function marchMarks({ system, state }: Session, ids: readonly string[], to: Tile): Marks {
  const [leader] = marchersOf(state, ids);
  const way = leader && new Pathfinder(system, state, leader, MOST_TILES_PREVIEWED).leadingTo(to);
  if (!way) return {};
  const text = `${ids.length === 1 ? `${leader.name}: ` : ''}${lengthIn(system.combat.movement, way.path.length)}`;
  return pathMarks(leader, way.path, [], way.stop ? `${text}, as far as ${way.stop}` : text);
}

/** Opens or shuts an ordinary door at once. For a locked or secret door, opens the door panel. */
export function tryDoor(table: TableUi, door: Door): void {
  const by = isExploring(table.session.state) ? table.selection.heroIds : [];
  if (!door.open && (door.locked || door.secret)) table.open(DoorPanel, { id: door.id });
  else table.send({ type: 'swing', door: door.id, open: !door.open, ...(by.length > 0 && { by }) });
}

/** The keys for exploring. The door key is left out during a fight, where a game may use it for an action. */
export function exploringBindings(table: TableUi): Binding[] {
  const { state } = table.session;
  const door = bind(EXPLORE_KEYS.door, 'Open or shut the door at hand', () => {
    const near = doorAtHand(state);
    return near
      ? tryDoor(table, near)
      : table.notices.say('The party stands at no door. Click one to walk up and open it.');
  });
  return [
    ...(isExploring(state) ? [door] : []),
    bind(EXPLORE_KEYS.search, 'Search for secret doors and traps', () => search(table)),
    bind(EXPLORE_KEYS.stairs, 'Take the stairs', () => {
      const [stair] = stairsAtHand(state);
      return stair ? takeStairs(table, stair) : table.notices.say('The party stands by no stairs.');
    }),
    bind(EXPLORE_KEYS.key, 'Read the room’s key', () => {
      table.reader.showRoom(currentRoom(state)?.id ?? null);
      // Enter then begins the room's encounter, unless a form is waiting for that key.
      if (!table.panel && !table.session.pending)
        void tick().then(() => document.querySelector<HTMLElement>('[data-room-fight]')?.focus());
    }),
    bind(EXPLORE_KEYS.fog, 'Lift fog, or put it back', () => table.toggle(FogPanel)),
    bind(EXPLORE_KEYS.march, 'Marching order and light', () => table.toggle(MarchPanel)),
  ];
}
