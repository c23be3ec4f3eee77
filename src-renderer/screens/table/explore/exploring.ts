import { doorAtHand } from '#shared/features/exploration/doorways';
import { marchersOf } from '#shared/features/exploration/marching';
import { stairsAtHand } from '#shared/features/exploration/visits';
import { Pathfinder } from '#shared/features/exploration/ways';
import { isExploring, visitOf, type Waiting } from '#shared/features/rooms/rooms';
import type { Door, Scenery } from '#shared/grid/battlefield';
import type { Tile } from '#shared/grid/geometry';
import type { Creature } from '#shared/model/creature';
import type { Stair } from '#shared/model/dungeon';
import { takingStairs } from '#shared/prep/encounters/visiting';
import { attempt } from '#shared/util/refusal';
import { counted } from '#shared/util/text';
import { wayMarks, type Marks } from '../../../map/marks';
import type { Desk } from '../../../state/desk.svelte';
import { bind, type Binding } from '../../../ui/keys';
import { togglePanel } from '../moves';
import { roomInHand } from './whereabouts';

export const EXPLORE_KEYS = {
  door: 'O',
  search: 'Shift+L',
  stairs: 'Shift+J',
  key: 'Shift+Y',
  fog: 'Shift+V',
  march: 'Shift+Q',
} as const;

/** The way under the pointer is drawn only where it is found this quickly. A click looks farther. */
const MOST_TILES_PREVIEWED = 1200;

export function lookOf({ name, design, creature }: Waiting): {
  creature: Pick<Creature, 'name' | 'side' | 'icon' | 'picture'>;
  size: number;
} {
  const { icon = null, picture = null, size } = creature ?? design?.traits ?? {};
  return { creature: { name, side: 'foes', icon, picture }, size: Number(size) || 1 };
}

export const selectedHeroes = (desk: Desk): string[] =>
  desk.selected.flatMap(({ id, side }) => (side === 'party' ? id : []));

export function marchMarks({ session: { system, state } }: Desk, ids: readonly string[], to: Tile): Marks {
  const [leader] = marchersOf(state, ids);
  const way = leader && new Pathfinder(system, state, leader, MOST_TILES_PREVIEWED).leadingTo(to);
  if (!way) return {};
  const text = `${ids.length === 1 ? `${leader.name}: ` : ''}${counted(way.path.length, 'tile')}`;
  return wayMarks(leader, way.path, [], way.stop ? `${text}, as far as ${way.stop}` : text);
}

/** A plain door swings at once. One that is locked or secret has more to decide. */
export function tryDoor(desk: Desk, door: Door): void {
  const by = isExploring(desk.session.state) ? selectedHeroes(desk) : [];
  if (!door.open && (door.locked || door.secret)) desk.open({ kind: 'door', door: door.id });
  else desk.send({ type: 'swing', door: door.id, open: !door.open, ...(by.length > 0 && { by }) });
}

export function openChest(desk: Desk, { id }: Scenery): void {
  const [by] = selectedHeroes(desk);
  desk.send({ type: 'openChest', chest: id, ...(by && { by }) });
}

export function takeStairs(desk: Desk, stair: Stair): void {
  const { prep, state } = desk.session;
  const taking = attempt(() => takingStairs(prep.campaign, visitOf(state), stair));
  if (taking.kind === 'value') desk.send(taking.value);
  else desk.say(taking.reason);
}

export function search(desk: Desk): void {
  const targets = desk.active ? desk.subjects.map(({ id }) => id) : selectedHeroes(desk);
  desk.send({ type: 'search', targets, options: {} });
}

/** In a fight, the door's key is the game's own again. */
export function exploringBindings(desk: Desk): Binding[] {
  const { state } = desk.session;
  const door = bind(EXPLORE_KEYS.door, 'Open or shut the door at hand', () => {
    const near = doorAtHand(state);
    return near
      ? tryDoor(desk, near)
      : desk.say('The party stands at no door. Click one to walk up and open it.');
  });
  return [
    ...(isExploring(state) ? [door] : []),
    bind(EXPLORE_KEYS.search, 'Search for secret doors and traps', () => search(desk)),
    bind(EXPLORE_KEYS.stairs, 'Take the stairs', () => {
      const [stair] = stairsAtHand(state);
      return stair ? takeStairs(desk, stair) : desk.say('The party stands by no stairs.');
    }),
    bind(EXPLORE_KEYS.key, 'Read the room’s key', () => {
      const room = roomInHand(state);
      return room
        ? desk.open({ kind: 'room', room: room.id })
        : desk.say('The party is in no room. Click a room’s number.');
    }),
    bind(EXPLORE_KEYS.fog, 'Lift fog, or put it back', () => togglePanel(desk, 'fog')),
    bind(EXPLORE_KEYS.march, 'Marching order and light', () => togglePanel(desk, 'march')),
  ];
}
