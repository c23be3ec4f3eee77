/** Works out where each room of an adventure would go, for the preview. It changes nothing. */

import { sortBy } from 'es-toolkit';
import type { Dungeon, Level, Room } from '../../model/dungeon';
import { bestiaryOf } from '../../prep/bestiary';
import type { Campaign } from '../../prep/binder';
import { dungeonsOf, requireDungeon } from '../../prep/dungeon/dungeons';
import { plainLevels } from '../../prep/dungeon/plain-map';
import { LONGEST_TITLE } from '../../prep/names';
import { paragraphs } from '../../prep/prose';
import { normalized } from '../../util/text';
import { appendixOf, type Appendix } from './appendix';
import { foesOffered, type FoeOffer } from './foe-offers';
import { readAdventure, type Adventure, type AdventureRoom } from './read';

/** An adventure with the foes that it names. */
export interface OpenedAdventure extends Adventure {
  appendix: Appendix;
  offers: Map<AdventureRoom, FoeOffer[]>;
}

/** An existing dungeon, and the level that takes the adventure's first. */
export interface Destination {
  dungeon: string;
  level: string;
}

export const KEY_FIELDS = { name: 'name', readAloud: 'read-aloud text', notes: 'notes', loot: 'loot' };
export type KeyField = keyof typeof KEY_FIELDS;

export interface PlannedRoom extends Record<KeyField, string> {
  /** The same wherever the adventure is sent. */
  key: string;
  printed: string;
  /** Undefined where the map has no such room. */
  home: { level: Level; room: Room } | undefined;
  /** The fields in which the room has other text already. */
  clashes: KeyField[];
  offers: FoeOffer[];
}

export interface AdventurePlan {
  adventure: OpenedAdventure;
  /** Null for a new dungeon. */
  destination: Destination | null;
  /** As it is now, or the bare map of a new one. */
  dungeon: Dungeon;
  rooms: PlannedRoom[];
}

/** `name` is its file's or its note's, for an adventure that has no title. */
export function openAdventure(campaign: Campaign, text: string, name: string = ''): OpenedAdventure {
  const adventure = readAdventure(text);
  const appendix = appendixOf(campaign, text);
  const foes = [...bestiaryOf(campaign).all, ...appendix.foes];
  const rooms = adventure.levels.flatMap((level) => level.rooms);
  return {
    ...adventure,
    title: (adventure.title || name || 'Adventure').slice(0, LONGEST_TITLE).trim(),
    appendix,
    offers: new Map(rooms.map((room) => [room, foesOffered(foes, room)])),
  };
}

/** The dungeon that has the adventure's name, so that bringing it in again makes no second one. */
export function namesakeOf(campaign: Campaign, { title }: Adventure): Destination | null {
  const found = dungeonsOf(campaign).findLast(
    ({ dungeon }) => normalized(dungeon.name) === normalized(title),
  );
  return found ? { dungeon: found.id, level: found.dungeon.levels[0]?.id ?? '' } : null;
}

const numbersOf = ({ rooms }: { rooms: readonly { number: number }[] }): number[] =>
  rooms.map(({ number }) => number);

/** A number is used once in a dungeon, so a level whose numbers start again carries on from the one above. */
function newDungeonFor({ title, levels }: Adventure): Dungeon {
  const taken: number[] = [];
  const plans = levels.map((level, depth) => {
    const printed = sortBy(level.rooms, ['number']).map(({ number }) => number);
    const clashes = printed.some((number) => taken.includes(number));
    const shift = clashes ? Math.max(...taken) + 1 - Math.min(...printed) : 0;
    const numbers = printed.map((number) => number + shift);
    taken.push(...numbers);
    return { name: level.name.slice(0, LONGEST_TITLE) || `Level ${depth + 1}`, numbers };
  });
  return { name: title, notes: '', levels: plainLevels(plans) };
}

/** What is added to the printed numbers to give the level's own. */
function shiftOnto(level: Level | undefined, printed: number[], isRestart: boolean): number {
  const own = level ? numbersOf(level) : [];
  if (!isRestart || own.length === 0 || printed.every((number) => own.includes(number))) return 0;
  return Math.min(...own) - Math.min(...printed);
}

function plannedRoom(room: AdventureRoom, home: PlannedRoom['home']): Omit<PlannedRoom, 'key' | 'offers'> {
  const { printed, readAloud, loot } = room;
  const name = room.name.slice(0, LONGEST_TITLE).trim();
  const notes = paragraphs(
    home && `${home.room.number}` !== printed ? `The adventure numbers this room ${printed}.` : '',
    name === room.name ? '' : room.name,
    room.notes,
  );
  const text = { name, readAloud, notes, loot };
  const clashes = (Object.keys(KEY_FIELDS) as KeyField[]).filter(
    (field) => text[field] && home?.room[field].trim() && home.room[field] !== text[field],
  );
  return { ...text, printed, home, clashes };
}

export function planAdventure(
  campaign: Campaign,
  adventure: OpenedAdventure,
  destination: Destination | null,
): AdventurePlan {
  const dungeon = destination ? requireDungeon(campaign, destination.dungeon) : newDungeonFor(adventure);
  const start = Math.max(
    0,
    dungeon.levels.findIndex(({ id }) => id === destination?.level),
  );
  const free = new Map(
    dungeon.levels.slice(start).flatMap((level) => level.rooms.map((room) => [room.number, { level, room }])),
  );
  const seen = new Set<number>();
  const rooms = adventure.levels.flatMap((written, depth) => {
    const printed = numbersOf(written);
    const level = dungeon.levels[start + depth];
    const isRestart = printed.some((number) => seen.has(number) || (number === 1 && start > 0));
    const shift = shiftOnto(level, printed, isRestart);
    // A room may lie on a deeper level than the text suggests, unless that level has rooms of its own in the text.
    const isSpare = (other: Level): boolean =>
      !isRestart && dungeon.levels.indexOf(other) >= start + adventure.levels.length;
    for (const number of printed) seen.add(number);
    return written.rooms.map((room): PlannedRoom => {
      const found = free.get(room.number + shift);
      const fits = found && (found.level === level || isSpare(found.level) || (depth > 0 && !isRestart));
      if (fits) free.delete(found.room.number);
      return {
        ...plannedRoom(room, fits ? found : undefined),
        key: `${depth} ${room.number}`,
        offers: adventure.offers.get(room) ?? [],
      };
    });
  });
  return { adventure, destination, dungeon, rooms };
}
