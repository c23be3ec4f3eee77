import { GROUNDS, isInside } from '../../grid/battlefield';
import { keyOf, stepped, type Segment, type Tile } from '../../grid/geometry';
import type { Level, RoomFoe } from '../../model/dungeon';
import { refuse } from '../../util/refusal';
import { isDug, marked, roomAt, withField } from './digging';
import type { NewId } from './dungeons';
import { placesOf, type Clip } from './selection';
import { without } from './shapes';

function except<Thing extends { id: string }>(
  things: readonly Thing[],
  gone: readonly { id: string }[],
): Thing[] {
  const ids = new Set(gone.map(({ id }) => id));
  return things.filter(({ id }) => !ids.has(id));
}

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
  const moved = <Place extends Tile>(place: Place): Place => ({ ...place, ...stepped(place, by) });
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

/** Under new ids and room numbers. Its stairs lead nowhere yet, since each has one other end. */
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

/** Lays a clip on a level. Its rock is not laid, so that it fills in nothing. A foe joins the room that it lands in. */
export function laid(level: Level, clip: Clip): Level {
  const { field } = level;
  if (!placesOf(clip).every((place) => isInside(field, place)))
    refuse('That would reach past the edge of the level. Make the level larger first.');
  const taken = new Set(clip.scenery.map(({ at }) => keyOf(at)));
  if (clip.area.length === 0 && field.scenery.some(({ at }) => taken.has(keyOf(at))))
    refuse('Something stands there already.');
  const doorways = new Set(clip.doors.map(({ segment }) => String(segment)));
  const riggable = new Set<string | null>([...clip.doors, ...clip.scenery].map(({ id }) => id));
  if (clip.traps.some(({ on }) => on !== null && !riggable.has(on)))
    refuse('This trap goes with the thing that it rigs. Select that instead.');
  const next: Level = {
    ...withField(level, {
      ground: marked(field.ground, clip.tiles, ({ ground }) => GROUNDS[ground].mark),
      heights: marked(field.heights, clip.tiles, ({ height }) => `${height}`),
      walls: [...field.walls.filter((wall) => !doorways.has(String(wall))), ...clip.walls],
      doors: [...field.doors.filter(({ segment }) => !doorways.has(String(segment))), ...clip.doors],
      scenery: [...field.scenery.filter(({ at }) => !taken.has(keyOf(at))), ...clip.scenery],
    }),
    lights: [...level.lights, ...clip.lights],
    stairs: [...level.stairs, ...clip.stairs],
    traps: [...level.traps, ...clip.traps],
    rooms: [...level.rooms, ...clip.rooms],
    dark: [...without(level.dark, clip.dark), ...clip.dark],
    caves: [...without(level.caves ?? [], clip.caves), ...clip.caves],
  };
  const stands = [...clip.scenery, ...clip.stairs, ...clip.foes].flatMap(({ at }) => at ?? []);
  if (clip.area.length === 0 && !stands.every((at) => isDug(next, at))) refuse('That is solid rock.');
  const arrivals = clip.foes.map(({ room, ...foe }): [string, RoomFoe] => {
    const home = (foe.at && roomAt(next, foe.at)) ?? next.rooms.find(({ id }) => id === room);
    return [(home ?? refuse(`${foe.name} needs a numbered room to stand in.`)).id, foe];
  });
  return {
    ...next,
    rooms: next.rooms.map((room) => ({
      ...room,
      foes: [...room.foes, ...arrivals.flatMap(([id, foe]) => (id === room.id ? [foe] : []))],
    })),
  };
}

export const movedBy = (level: Level, clip: Clip, by: Tile): Level =>
  laid(lifted(level, clip), shifted(clip, by));
