import { dequal } from 'dequal';
import { groundAt, GROUNDS, heightAt, isInside } from '../../grid/battlefield';
import { squareAt, tileText } from '../../grid/geometry';
import type { Level, Room } from '../../model/dungeon';
import { refuse } from '../../util/refusal';
import { allOf, counted, withCommas } from '../../util/text';
import { byId, hasAll, missingFrom } from '../lists';
import { requireWithinLimits } from './building';
import { isDug, marked, roomTitle, withField } from './digging';
import { sized } from './levels';
import { clipOf, placesOf, type Clip } from './selection';
import { rectsOver, within, without } from './shapes';

/** What an edit took off a map, and how to lay it there again without disturbing what has been drawn since. */

export type MapPart = Omit<Clip, 'name' | 'area' | 'dark' | 'caves'>;

const foesOn = ({ rooms }: Level): MapPart['foes'] =>
  rooms.flatMap(({ id, foes }) => foes.map((foe) => ({ ...foe, room: id })));

const hasShrunk = (before: Level, after: Level): boolean =>
  after.field.width < before.field.width || after.field.height < before.field.height;

function floorMissingFrom(after: Level, before: Level): MapPart['tiles'] {
  const { field } = before;
  const tiles: MapPart['tiles'] = [];
  for (const [y, row] of field.ground.entries()) {
    if (row === after.field.ground[y]) continue;
    for (let x = 0; x < row.length; x++) {
      const tile = { x, y };
      if (isDug(before, tile) && !isDug(after, tile))
        tiles.push({ x, y, ground: groundAt(field, tile), height: heightAt(field, tile) });
    }
  }
  return tiles;
}

/** Floor and walls have no ids, so those that went while others came are taken to have moved. */
export function erasedBetween(before: Level, after: Level): MapPart {
  const old = before.field;
  const { field } = after;
  const isCut = hasShrunk(before, after);
  const hasNewFloor = floorMissingFrom(before, after).length > 0;
  const hasNewWalls =
    missingFrom(old.walls, field.walls, String).length + missingFrom(old.doors, field.doors, byId).length > 0;
  const rooms = missingFrom(after.rooms, before.rooms, byId);
  const foes = before.rooms === after.rooms ? [] : missingFrom(foesOn(after), foesOn(before), byId);
  return {
    tiles: hasNewFloor && !isCut ? [] : floorMissingFrom(after, before),
    walls: hasNewWalls && !isCut ? [] : missingFrom(field.walls, old.walls, String),
    doors: missingFrom(field.doors, old.doors, byId),
    scenery: missingFrom(field.scenery, old.scenery, byId),
    lights: missingFrom(after.lights, before.lights, byId),
    stairs: missingFrom(after.stairs, before.stairs, byId),
    traps: missingFrom(after.traps, before.traps, byId),
    rooms,
    foes: foes.filter(({ room }) => !rooms.some(({ id }) => id === room)),
  };
}

/** A room with its floor and all that stands in it. */
export function roomPart(level: Level, room: Room): MapPart {
  const clip = clipOf(level, { kind: 'room', id: room.id }) ?? refuse('That room is not on this level.');
  return { ...clip, rooms: [room], foes: [] };
}

/** What one part has and another lacks. */
export const partWithout = (part: MapPart, other: MapPart): MapPart => ({
  tiles: missingFrom(other.tiles, part.tiles, tileText),
  walls: missingFrom(other.walls, part.walls, String),
  doors: missingFrom(other.doors, part.doors, byId),
  scenery: missingFrom(other.scenery, part.scenery, byId),
  lights: missingFrom(other.lights, part.lights, byId),
  stairs: missingFrom(other.stairs, part.stairs, byId),
  traps: missingFrom(other.traps, part.traps, byId),
  rooms: missingFrom(other.rooms, part.rooms, byId),
  foes: part.foes.filter(({ room }) => !other.rooms.some(({ id }) => id === room)),
});

/** What a level of this size would have no room for. */
export const cutOffLevel = (level: Level, width: number, height: number): MapPart =>
  erasedBetween(level, sized(level, width, height));

/** Those of its contents that the level lacks. */
const lackingOn = (level: Level, part: MapPart): MapPart => ({
  tiles: part.tiles.filter((tile) => !isDug(level, tile)),
  walls: missingFrom(
    [...level.field.walls, ...level.field.doors.map(({ segment }) => segment)],
    part.walls,
    String,
  ),
  doors: missingFrom(level.field.doors, part.doors, byId),
  scenery: missingFrom(level.field.scenery, part.scenery, byId),
  lights: missingFrom(level.lights, part.lights, byId),
  stairs: missingFrom(level.stairs, part.stairs, byId),
  traps: missingFrom(level.traps, part.traps, byId),
  rooms: missingFrom(level.rooms, part.rooms, byId),
  foes: missingFrom(foesOn(level), part.foes, byId),
});

function tallied(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${count} × ${name}` : name));
}

/** Such as "4. Crypt", "Pit trap" and "2 doors". Empty where the part is. */
export function contentsOf({
  rooms,
  traps,
  foes,
  scenery,
  doors,
  stairs,
  lights,
  walls,
  tiles,
}: MapPart): string[] {
  const some = ({ length }: readonly unknown[], one: string, many?: string): string[] =>
    length > 0 ? [counted(length, one, many).replace(`${length}`, withCommas(length))] : [];
  return [
    ...rooms.map(roomTitle),
    ...tallied([
      ...traps.map(({ raw }) => raw.name ?? 'Trap'),
      ...[...foes, ...scenery].map(({ name }) => name),
    ]),
    ...some(doors, 'door'),
    ...some(stairs, 'stair'),
    ...some(lights, 'light'),
    ...some(walls, 'piece of wall', 'pieces of wall'),
    ...some(tiles, 'tile of ground', 'tiles of ground'),
  ];
}

const MOST_NAMED = 3;

/** Empty where the part is. */
export function partName(part: MapPart): string {
  const contents = contentsOf(part);
  return allOf(contents.length > MOST_NAMED + 1 ? [...contents.slice(0, MOST_NAMED), 'more'] : contents);
}

/** It is asked after every later edit, so the quick tests come first. */
export const isOn = (level: Level, part: MapPart): boolean =>
  part.tiles.every((tile) => isDug(level, tile)) &&
  hasAll(level.field.doors, part.doors) &&
  hasAll(level.field.scenery, part.scenery) &&
  hasAll(level.traps, part.traps) &&
  contentsOf(lackingOn(level, part)).length === 0;

/** A trap cannot be without the door or the furniture that it rigs. */
function withRiggedThings(part: MapPart, { field }: Level): MapPart {
  const hosts = <Thing extends { id: string }>(all: readonly Thing[], taken: readonly Thing[]): Thing[] =>
    all.filter((thing) => taken.includes(thing) || part.traps.some(({ on }) => on === thing.id));
  return { ...part, doors: hosts(field.doors, part.doors), scenery: hosts(field.scenery, part.scenery) };
}

function grownToHold(level: Level, part: MapPart, from: Level): Level {
  const { field } = level;
  const places = placesOf({
    ...part,
    name: '',
    area: part.tiles.map((tile) => squareAt(tile)),
    dark: [],
    caves: [],
  });
  if (places.every((place) => isInside(field, place))) return level;
  return sized(level, Math.max(field.width, from.field.width), Math.max(field.height, from.field.height));
}

/** Lays what the level lacks of a part of `from`. Furniture or a door that has taken the place of one of its own gives way. */
export function withPart(level: Level, whole: MapPart, from: Level): Level {
  const part = lackingOn(level, withRiggedThings(whole, from));
  const base = grownToHold(level, part, from);
  const { field } = base;
  const floor = rectsOver(part.tiles);
  const rooms = [
    ...base.rooms,
    ...part.rooms.map((room) => ({ ...room, foes: missingFrom(foesOn(base), room.foes, byId) })),
  ];
  const homeless = part.foes.find(({ room }) => !rooms.some(({ id }) => id === room));
  if (homeless) refuse(`${homeless.name} stood in a room that has been deleted. Bring that back first.`);
  const doorways = part.doors.map(({ segment }) => segment);
  const next: Level = {
    ...withField(base, {
      ground: marked(field.ground, part.tiles, ({ ground }) => GROUNDS[ground].mark),
      heights: marked(field.heights, part.tiles, ({ height }) => `${height}`),
      walls: [...missingFrom(doorways, field.walls, String), ...part.walls],
      doors: [...missingFrom(part.doors, field.doors, ({ segment }) => String(segment)), ...part.doors],
      scenery: [...missingFrom(part.scenery, field.scenery, ({ at }) => tileText(at)), ...part.scenery],
    }),
    lights: [...base.lights, ...part.lights],
    stairs: [...base.stairs, ...part.stairs],
    traps: [...base.traps, ...part.traps],
    dark: [...without(base.dark, floor), ...within(from.dark, floor)],
    caves: [...without(base.caves ?? [], floor), ...within(from.caves ?? [], floor)],
    rooms: rooms.map((room) => ({
      ...room,
      foes: [...room.foes, ...part.foes.flatMap(({ room: home, ...foe }) => (home === room.id ? foe : []))],
    })),
  };
  requireWithinLimits(next);
  return next;
}

/** Rooms and traps that lay across the new edge of a level that shrank take their old outlines, unless they have been changed since. */
export function uncropped(level: Level, before: Level, after: Level): Level {
  if (!hasShrunk(before, after)) return level;
  const { width, height } = level.field;
  const grown = sized(level, Math.max(width, before.field.width), Math.max(height, before.field.height));
  function asBefore<Thing extends { id: string }>(
    thing: Thing,
    key: keyof Thing,
    listOf: (level: Level) => readonly Thing[],
  ): Thing {
    const old = listOf(before).find(({ id }) => id === thing.id);
    const cropped = listOf(after).find(({ id }) => id === thing.id);
    return old && cropped && dequal(thing[key], cropped[key]) ? { ...thing, [key]: old[key] } : thing;
  }
  return {
    ...grown,
    traps: grown.traps.map((trap) => asBefore(trap, 'rect', ({ traps }) => traps)),
    rooms: grown.rooms.map((room) => ({
      ...asBefore(room, 'rects', ({ rooms }) => rooms),
      foes: room.foes.map((foe) => asBefore(foe, 'at', foesOn)),
    })),
  };
}
