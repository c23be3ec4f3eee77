import {
  groundAt,
  heightAt,
  type Battlefield,
  type Door,
  type Ground,
  type Scenery,
} from '../../grid/battlefield';
import {
  boxOf,
  overlaps,
  sameTile,
  squareAt,
  tilesOf,
  tileUnder,
  type Rect,
  type Segment,
  type Tile,
} from '../../grid/geometry';
import { sceneryAt } from '../../grid/lookup';
import type { Level, Light, PlacedTrap, Room, RoomFoe, Stair } from '../../model/dungeon';
import { doorNear, doorTitle, wallNear } from './building';
import { dugAmong, keyHeading, scanForRoom } from './digging';
import { distance, holds, middleOf, within, without } from './shapes';

/** A wall has no id, and goes by its ends. */
export type Selection =
  | { kind: 'area'; rect: Rect }
  | { kind: 'room' | 'door' | 'wall' | 'scenery' | 'light' | 'stair' | 'trap' | 'foe'; id: string };

/** A part of a level, to be moved, copied or erased. */
export interface Clip {
  /** The name by which Undo calls the clip. */
  name: string;
  /** Where its ground was taken from. Empty for a single thing. */
  area: Rect[];
  tiles: (Tile & { ground: Ground; height: number })[];
  walls: Segment[];
  doors: Door[];
  scenery: Scenery[];
  lights: Light[];
  stairs: Stair[];
  traps: PlacedTrap[];
  rooms: Room[];
  /** The foes whose room is not in the clip, each with that room's id. */
  foes: (RoomFoe & { room: string })[];
  dark: Rect[];
  caves: Rect[];
}

const NOTHING: Omit<Clip, 'name'> = {
  area: [],
  tiles: [],
  walls: [],
  doors: [],
  scenery: [],
  lights: [],
  stairs: [],
  traps: [],
  rooms: [],
  foes: [],
  dark: [],
  caves: [],
};

export const foesIn = (rooms: readonly Room[]): Clip['foes'] =>
  rooms.flatMap(({ id, foes }) => foes.map((foe) => ({ ...foe, room: id })));

/** A tile with what a clip keeps of it. */
export const surveyed = (field: Battlefield, tile: Tile): Clip['tiles'][number] => ({
  ...tile,
  ground: groundAt(field, tile),
  height: heightAt(field, tile),
});

/** The topmost thing under a point. */
export function thingAt(level: Level, point: Tile): Selection | null {
  const tile = tileUnder(point);
  const wall = wallNear(level, point);
  const isOnMark = ({ rect, on }: PlacedTrap): boolean =>
    on !== null && Math.hypot(point.x - rect.x - 0.2, point.y - rect.y - 0.2) < 0.28;
  const found = [
    ['trap', level.traps.find(isOnMark)],
    ['door', doorNear(level, point)],
    ['light', level.lights.find((light) => distance(light, point) < 0.35)],
    ['foe', foesIn(level.rooms).find(({ at }) => at && sameTile(at, tile))],
    ['wall', wall && { id: String(wall) }],
    ['scenery', sceneryAt(level.field, tile)],
    ['stair', level.stairs.find(({ at }) => sameTile(at, tile))],
    ['trap', level.traps.findLast(({ rect }) => holds(rect, tile))],
    ['room', scanForRoom(level, tile)],
  ] as const;
  const [first] = found.flatMap(([kind, thing]) => (thing ? [{ kind, id: thing.id }] : []));
  return first ?? null;
}

export function clipOfArea(level: Level, area: Rect[], name: string): Clip {
  const { field } = level;
  const has = (point: Tile): boolean => area.some((rect) => holds(rect, point));
  const touches = (segment: Segment): boolean => {
    const { x, y } = middleOf(segment);
    return area.some((rect) => x >= rect.x && x <= rect.x + rect.w && y >= rect.y && y <= rect.y + rect.h);
  };
  const floorOf = (rects: Rect[]): Tile[] => dugAmong(level, rects.flatMap(tilesOf));
  const rooms = level.rooms.filter(
    ({ rects }) => within(rects, area).length > 0 && floorOf(without(rects, area)).length === 0,
  );
  return {
    name,
    area,
    tiles: floorOf(area).map((tile) => surveyed(field, tile)),
    walls: field.walls.filter(touches),
    doors: field.doors.filter(({ segment }) => touches(segment)),
    scenery: field.scenery.filter(({ at }) => has(at)),
    lights: level.lights.filter(has),
    stairs: level.stairs.filter(({ at }) => has(at)),
    traps: level.traps.filter(({ rect, on }) => on === null && area.some((each) => overlaps(each, rect))),
    rooms,
    foes: foesIn(level.rooms.filter((room) => !rooms.includes(room))).filter(({ at }) => at && has(at)),
    dark: within(level.dark, area),
    caves: within(level.caves ?? [], area),
  };
}

function bareClipOf(level: Level, selection: Selection): Clip | undefined {
  if (selection.kind === 'area') return clipOfArea(level, [selection.rect], 'an area');
  const one = <Thing extends { id: string }>(
    things: readonly Thing[],
    take: (thing: Thing) => Partial<Clip> & { name: string },
  ): Clip | undefined => {
    const thing = things.find(({ id }) => id === selection.id);
    return thing && { ...NOTHING, ...take(thing) };
  };
  const { field } = level;
  switch (selection.kind) {
    case 'room':
      return one(level.rooms, (room) => clipOfArea(level, room.rects, keyHeading(room)));
    case 'door':
      return one(field.doors, (door) => ({ name: `the ${doorTitle(door).toLowerCase()}`, doors: [door] }));
    case 'wall': {
      const wall = field.walls.find((each) => String(each) === selection.id);
      return wall && { ...NOTHING, name: 'a wall', walls: [wall] };
    }
    case 'scenery':
      return one(field.scenery, (thing) => ({ name: `the ${thing.name.toLowerCase()}`, scenery: [thing] }));
    case 'light':
      return one(level.lights, (light) => ({ name: 'a light', lights: [light] }));
    case 'stair':
      return one(level.stairs, (stair) => ({ name: `the stairs ${stair.way}`, stairs: [stair] }));
    case 'trap':
      return one(level.traps, (trap) => ({ name: trap.raw.name ?? 'a trap', traps: [trap] }));
    case 'foe':
      return one(foesIn(level.rooms), (foe) => ({ name: foe.name, foes: [foe] }));
  }
}

/** Undefined once what was selected is gone. A trap goes with the thing that it rigs. */
export function clipOf(level: Level, selection: Selection): Clip | undefined {
  const clip = bareClipOf(level, selection);
  if (!clip) return undefined;
  const ids = new Set<string | null>([...clip.doors, ...clip.scenery].map(({ id }) => id));
  return { ...clip, traps: [...clip.traps, ...level.traps.filter(({ on }) => ids.has(on))] };
}

/** The things that stand in an area, without its ground and its rooms. */
export function thingsIn(level: Level, rect: Rect): Clip {
  const { walls, doors, scenery, lights, stairs, traps } = clipOf(level, { kind: 'area', rect }) ?? NOTHING;
  const foes = foesIn(level.rooms).filter(({ at }) => at && holds(rect, at));
  return { ...NOTHING, name: 'things', walls, doors, scenery, lights, stairs, traps, foes };
}

/** The places that a clip takes up, which for a wall or a door have fractions and may have no width. */
export const placesOf = (clip: Clip): Rect[] => [
  ...clip.area,
  ...[...clip.walls, ...clip.doors.map(({ segment }) => segment)].map(boxOf),
  ...[...clip.scenery, ...clip.stairs, ...clip.foes].flatMap(({ at }) => (at ? [squareAt(at)] : [])),
  ...clip.lights.map((light) => squareAt(tileUnder(light))),
  ...clip.traps.map(({ rect }) => rect),
  ...clip.rooms.flatMap(({ rects }) => rects),
];
