import { GROUNDS, isInside } from '../../grid/battlefield';
import { keyOf, tileText, type Segment, type Tile } from '../../grid/geometry';
import type { Level } from '../../model/dungeon';
import { refuse } from '../../util/refusal';
import { byId, missingFrom } from '../lists';
import { isDug, marked, scanForRoom, withEachRoom, withField } from './digging';
import type { NewId } from './dungeons';
import { placesOf, type Clip } from './selection';
import { shiftBy, without } from './shapes';

const except = <Thing extends { id: string }>(things: readonly Thing[], gone: readonly Thing[]): Thing[] =>
  missingFrom(gone, things, byId);

/** Takes a clip out of its level. Rock is left where its ground was. */
export function lifted(level: Level, clip: Clip): Level {
  const { field } = level;
  const razed = new Set(clip.walls.map(String));
  return {
    ...withField(level, {
      ground: marked(field.ground, clip.tiles, () => GROUNDS.rock.mark),
      heights: marked(field.heights, clip.tiles, () => '0'),
      walls: razed.size > 0 ? field.walls.filter((wall) => !razed.has(String(wall))) : field.walls,
      doors: except(field.doors, clip.doors),
      scenery: except(field.scenery, clip.scenery),
    }),
    lights: except(level.lights, clip.lights),
    stairs: except(level.stairs, clip.stairs),
    traps: except(level.traps, clip.traps),
    rooms: except(level.rooms, clip.rooms).map((room) => ({ ...room, foes: except(room.foes, clip.foes) })),
    dark: without(level.dark, clip.area),
    caves: without(level.caves ?? [], clip.area),
  };
}

export function shifted(clip: Clip, by: Tile): Clip {
  const moved = shiftBy(by);
  const line = ([x1, y1, x2, y2]: Segment): Segment => [x1 + by.x, y1 + by.y, x2 + by.x, y2 + by.y];
  const standing = <Thing extends { at: Tile | null }>(thing: Thing): Thing => ({
    ...thing,
    at: thing.at && moved(thing.at),
  });
  return {
    name: clip.name,
    area: clip.area.map(moved),
    tiles: clip.tiles.map(moved),
    walls: clip.walls.map(line),
    doors: clip.doors.map((door) => ({ ...door, segment: line(door.segment) })),
    scenery: clip.scenery.map(standing),
    lights: clip.lights.map(moved),
    stairs: clip.stairs.map(standing),
    traps: clip.traps.map((trap) => ({ ...trap, rect: moved(trap.rect) })),
    rooms: clip.rooms.map((room) => ({
      ...room,
      rects: room.rects.map(moved),
      foes: room.foes.map(standing),
    })),
    foes: clip.foes.map(standing),
    dark: clip.dark.map(moved),
    caves: clip.caves.map(moved),
  };
}

/** Copies a clip under new ids and room numbers. The copied stairs lead nowhere, since a stair has only one other end. */
export function copied(clip: Clip, newId: NewId, firstNumber: number): Clip {
  const ids = new Map<string | null, string>();
  function renamed<Thing extends { id: string }>(thing: Thing): Thing {
    const id = newId();
    ids.set(thing.id, id);
    return { ...thing, id };
  }
  return {
    ...clip,
    doors: clip.doors.map(renamed),
    scenery: clip.scenery.map(renamed),
    lights: clip.lights.map(renamed),
    stairs: clip.stairs.map((stair) => ({
      ...renamed(stair),
      to: null,
      ...(stair.entrance && { entrance: false }),
    })),
    traps: clip.traps.map((trap) => ({ ...renamed(trap), on: ids.get(trap.on) ?? trap.on })),
    rooms: clip.rooms.map((room, n) => ({
      ...renamed(room),
      number: firstNumber + n,
      foes: room.foes.map(renamed),
    })),
    foes: clip.foes.map(renamed),
  };
}

/** Lays a part's ground, rooms and things. A wall, a door or furniture that is in the way of one of them is removed. */
export function withContents(
  level: Level,
  part: Omit<Clip, 'name' | 'area' | 'dark' | 'caves' | 'foes'>,
): Level {
  const { field } = level;
  const doorways = part.doors.map(({ segment }) => segment);
  return {
    ...withField(level, {
      ground: marked(field.ground, part.tiles, ({ ground }) => GROUNDS[ground].mark),
      heights: marked(field.heights, part.tiles, ({ height }) => `${height}`),
      walls: [...missingFrom(doorways, field.walls, String), ...part.walls],
      doors: [...missingFrom(part.doors, field.doors, ({ segment }) => String(segment)), ...part.doors],
      scenery: [...missingFrom(part.scenery, field.scenery, ({ at }) => tileText(at)), ...part.scenery],
    }),
    lights: [...level.lights, ...part.lights],
    stairs: [...level.stairs, ...part.stairs],
    traps: [...level.traps, ...part.traps],
    rooms: [...level.rooms, ...part.rooms],
  };
}

/** Adds each foe to the room that it names. */
export const withRoomFoes = (level: Level, foes: Clip['foes']): Level =>
  withEachRoom(level, (room) => ({
    ...room,
    foes: [...room.foes, ...foes.flatMap(({ room: home, ...foe }) => (home === room.id ? foe : []))],
  }));

/** Lays a clip on a level. Its rock is not laid, so that it fills in nothing. A foe joins the room that it lands in. */
export function laid(level: Level, clip: Clip): Level {
  const { field } = level;
  if (!placesOf(clip).every((place) => isInside(field, place)))
    refuse('That would reach past the edge of the level. Make the level larger first.');
  const taken = new Set(clip.scenery.map(({ at }) => keyOf(at)));
  if (clip.area.length === 0 && field.scenery.some(({ at }) => taken.has(keyOf(at))))
    refuse('Something stands there already.');

  const riggable = new Set<string | null>([...clip.doors, ...clip.scenery].map(({ id }) => id));
  if (clip.traps.some(({ on }) => on !== null && !riggable.has(on)))
    refuse('This trap goes with the thing that it rigs. Select that instead.');
  const next: Level = {
    ...withContents(level, clip),
    dark: [...without(level.dark, clip.dark), ...clip.dark],
    caves: [...without(level.caves ?? [], clip.caves), ...clip.caves],
  };
  const stands = [...clip.scenery, ...clip.stairs, ...clip.foes].flatMap(({ at }) => at ?? []);
  if (clip.area.length === 0 && !stands.every((at) => isDug(next, at))) refuse('That is solid rock.');
  const arrivals = clip.foes.map((foe) => {
    const home = (foe.at && scanForRoom(next, foe.at)) ?? next.rooms.find(({ id }) => id === foe.room);
    return { ...foe, room: (home ?? refuse(`${foe.name} needs a numbered room to stand in.`)).id };
  });
  return withRoomFoes(next, arrivals);
}

export const movedBy = (level: Level, clip: Clip, by: Tile): Level =>
  laid(lifted(level, clip), shifted(clip, by));
