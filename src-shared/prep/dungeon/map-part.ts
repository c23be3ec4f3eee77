import { dequal } from 'dequal';
import { isInside } from '../../grid/battlefield';
import { squareAt, tileText } from '../../grid/geometry';
import type { Level, Room } from '../../model/dungeon';
import { refuse } from '../../util/refusal';
import { allOf } from '../../util/text';
import { byId, hasAll, missingFrom, tallied } from '../lists';
import { requireWithinLimits } from './building';
import { ifAny } from './census';
import { isDug, keyHeading } from './digging';
import { sized } from './levels';
import { withContents, withRoomFoes } from './moving';
import { clipOf, foesIn, placesOf, surveyed, type Clip } from './selection';
import { rectsOver, within, without } from './shapes';

/** The part of a map that an edit erased. It can be laid again without disturbing what has been drawn since. */

export type MapPart = Omit<Clip, 'name' | 'area' | 'dark' | 'caves'>;

type ThingList = 'doors' | 'scenery' | 'lights' | 'stairs' | 'traps' | 'rooms';
type Things = { [List in ThingList]: Readonly<MapPart[List]> };

const thingsOn = (level: Level): Things => ({ ...level, ...level.field });

const thingsMissingFrom = (after: Things, before: Things): Pick<MapPart, ThingList> => ({
  doors: missingFrom(after.doors, before.doors, byId),
  scenery: missingFrom(after.scenery, before.scenery, byId),
  lights: missingFrom(after.lights, before.lights, byId),
  stairs: missingFrom(after.stairs, before.stairs, byId),
  traps: missingFrom(after.traps, before.traps, byId),
  rooms: missingFrom(after.rooms, before.rooms, byId),
});

const foesOn = ({ rooms }: Level): MapPart['foes'] => foesIn(rooms);

const withoutRoomsOf = (foes: MapPart['foes'], { rooms }: Things): MapPart['foes'] =>
  foes.filter(({ room }) => !rooms.some(({ id }) => id === room));

const hasShrunk = (before: Level, after: Level): boolean =>
  after.field.width < before.field.width || after.field.height < before.field.height;

function floorMissingFrom(after: Level, before: Level): MapPart['tiles'] {
  const { field } = before;
  const tiles: MapPart['tiles'] = [];
  for (const [y, row] of field.ground.entries()) {
    if (row === after.field.ground[y]) continue;
    for (let x = 0; x < row.length; x++) {
      const tile = { x, y };
      if (isDug(before, tile) && !isDug(after, tile)) tiles.push(surveyed(field, tile));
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
  const things = thingsMissingFrom(thingsOn(after), thingsOn(before));
  const foes = before.rooms === after.rooms ? [] : missingFrom(foesOn(after), foesOn(before), byId);
  return {
    tiles: hasNewFloor && !isCut ? [] : floorMissingFrom(after, before),
    walls: hasNewWalls && !isCut ? [] : missingFrom(field.walls, old.walls, String),
    ...things,
    foes: withoutRoomsOf(foes, things),
  };
}

/** A room with its floor and all that stands in it. */
export function roomPart(level: Level, room: Room): MapPart {
  const clip = clipOf(level, { kind: 'room', id: room.id }) ?? refuse('That room is not on this level.');
  return { ...clip, rooms: [room], foes: [] };
}

/** The contents of `part` that `other` lacks. */
export const partWithout = (part: MapPart, other: MapPart): MapPart => ({
  tiles: missingFrom(other.tiles, part.tiles, tileText),
  walls: missingFrom(other.walls, part.walls, String),
  ...thingsMissingFrom(other, part),
  foes: withoutRoomsOf(part.foes, other),
});

/** The part of a level that would be cut off at this size. */
export const cutOffLevel = (level: Level, width: number, height: number): MapPart =>
  erasedBetween(level, sized(level, width, height));

/** The contents of a part that the level lacks. A wall counts as there if a door now hangs in its place. */
function lackingOn(level: Level, part: MapPart): MapPart {
  const { walls, doors } = level.field;
  return {
    tiles: part.tiles.filter((tile) => !isDug(level, tile)),
    walls: missingFrom([...walls, ...doors.map(({ segment }) => segment)], part.walls, String),
    ...thingsMissingFrom(thingsOn(level), part),
    foes: missingFrom(foesOn(level), part.foes, byId),
  };
}

/** Such as "4. Crypt", "Pit trap" and "2 doors". An empty part gives an empty list. */
export const contentsOf = (part: MapPart): string[] => [
  ...part.rooms.map(keyHeading),
  ...tallied([
    ...part.traps.map(({ raw }) => raw.name ?? 'Trap'),
    ...[...part.foes, ...part.scenery].map(({ name }) => name),
  ]),
  ...ifAny(part.doors.length, 'door'),
  ...ifAny(part.stairs.length, 'stair'),
  ...ifAny(part.lights.length, 'light'),
  ...ifAny(part.walls.length, 'piece of wall', 'pieces of wall'),
  ...ifAny(part.tiles.length, 'tile of ground', 'tiles of ground'),
];

const MOST_NAMED = 3;

/** Names a part by its first few contents. An empty part gives ''. */
export function partName(part: MapPart): string {
  const contents = contentsOf(part);
  return allOf(contents.length > MOST_NAMED + 1 ? [...contents.slice(0, MOST_NAMED), 'more'] : contents);
}

/** Whether all of a part is on a level. This runs after every later edit, so the quick tests come first. */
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

const grownToSizeOf = (level: Level, { field }: Level): Level =>
  sized(level, Math.max(level.field.width, field.width), Math.max(level.field.height, field.height));

function grownToHold(level: Level, part: MapPart, from: Level): Level {
  const area = part.tiles.map((tile) => squareAt(tile));
  const places = placesOf({ ...part, name: '', area, dark: [], caves: [] });
  return places.every((place) => isInside(level.field, place)) ? level : grownToSizeOf(level, from);
}

/** Lays what the level lacks of a part of `from`. Furniture or a door that has taken the place of one of its own gives way. */
export function withPart(level: Level, whole: MapPart, from: Level): Level {
  const part = lackingOn(level, withRiggedThings(whole, from));
  const base = grownToHold(level, part, from);
  const floor = rectsOver(part.tiles);
  const rooms = part.rooms.map((room) => ({ ...room, foes: missingFrom(foesOn(base), room.foes, byId) }));
  const next: Level = {
    ...withContents(base, { ...part, rooms }),
    dark: [...without(base.dark, floor), ...within(from.dark, floor)],
    caves: [...without(base.caves ?? [], floor), ...within(from.caves ?? [], floor)],
  };
  const [homeless] = withoutRoomsOf(part.foes, thingsOn(next));
  if (homeless) refuse(`${homeless.name} stood in a room that has been deleted. Bring that back first.`);
  requireWithinLimits(next);
  return withRoomFoes(next, part.foes);
}

/** Rooms and traps that lay across the new edge of a level that shrank take their old outlines, unless they have been changed since. */
export function uncropped(level: Level, before: Level, after: Level): Level {
  if (!hasShrunk(before, after)) return level;
  const grown = grownToSizeOf(level, before);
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
