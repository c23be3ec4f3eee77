/** Finds what used to have a name, for links that have no record of their target. The edits of each lane say so. */

import { gearTypesOf } from '../features/inventory/kit';
import type { Dungeon, Room } from '../model/dungeon';
import { bestiaryOf } from '../prep/bestiary';
import { laneOf, roomAddress, shelfOf } from '../prep/dungeon/dungeons';
import type { DungeonEdit } from '../prep/dungeon/patch';
import { encountersOf, type EncounterEdit } from '../prep/encounters/encounters';
import type { CollectionEdit } from '../prep/entry-index';
import { tablesOf } from '../prep/loot/tables';
import { notesOf } from '../prep/notes';
import type { Patch } from '../prep/patch';
import { linkKey, type TargetKind } from '../prep/wiki-links';
import { designsOf } from '../prep/workshop';
import { isRecord } from '../util/same-data';
import type { Holdings } from './hit';

/** An id, and the name that an edit gives it, if any. */
type Naming = readonly [id: string, name: unknown];

interface NamesRead {
  count: number;
  lastEdit: unknown;
  /** By `linkKey`, the ids that have given up each name, the earliest first. */
  formerHolders: Map<string, string[]>;
  latest: Map<string, string>;
}

const namesRead = new WeakMap<object, NamesRead>();

/** Reads only the edits that are new since the last call. After an undo it starts again. */
function formerHoldersIn<Edit extends object>(
  lane: { edits: readonly Edit[] },
  key: string,
  namingsIn: (edit: Edit) => Naming[],
  first: () => Naming[] = () => [],
): readonly string[] {
  const { edits } = lane;
  let read = namesRead.get(lane);
  if (!read || edits[read.count - 1] !== read.lastEdit) {
    const latest = new Map(first().map(([id, name]) => [id, String(name)]));
    namesRead.set(lane, (read = { count: 0, lastEdit: undefined, formerHolders: new Map(), latest }));
  }
  for (const edit of edits.slice(read.count)) {
    for (const [id, name] of namingsIn(edit)) {
      const old = read.latest.get(id);
      if (typeof name !== 'string' || name === old) continue;
      read.latest.set(id, name);
      // A name that was saved halfway through typing was never meant.
      if (old === undefined || 'continues' in edit) continue;
      read.formerHolders.set(linkKey(old), [...(read.formerHolders.get(linkKey(old)) ?? []), id]);
    }
  }
  read.count = edits.length;
  read.lastEdit = edits.at(-1);
  return read.formerHolders.get(key) ?? [];
}

const valueAt = (value: unknown, path: readonly string[]): unknown =>
  path.reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), value);

const valueSetBy = (patch: Patch, path: readonly string[]): unknown =>
  patch
    .map((step) =>
      'set' in step && step.path.join() === path.slice(0, -1).join()
        ? valueAt(step.set, path.slice(-1))
        : undefined,
    )
    .find((value) => value !== undefined);

/** `path` leads to an entry's name. */
function inCollection(
  collection: { edits: readonly CollectionEdit<{ id: string }>[]; ready: readonly { id: string }[] },
  key: string,
  ...path: string[]
): readonly string[] {
  const whole = (entry: { id: string }): Naming => [entry.id, valueAt(entry, path)];
  return formerHoldersIn(
    collection,
    key,
    ({ put, change = [] }) => [
      ...put.map(whole),
      ...change.map(({ id, patch }): Naming => [id, valueSetBy(patch, path)]),
    ],
    () => collection.ready.map(whole),
  );
}

const encounterNamings = ({ id, added, set, patch = [] }: EncounterEdit): Naming[] => [
  [id, added?.name ?? set?.name ?? valueSetBy(patch, ['name'])],
];

/** Gives the dungeon's own id for the dungeon, and an address for a room. */
function inDungeons({ campaign }: Holdings, key: string): string[] {
  return shelfOf(campaign).all.flatMap((shelved) => {
    const { id, first } = shelved;
    const ofRooms = (rooms: readonly Room[] = []): Naming[] =>
      rooms.map((room) => [roomAddress(id, room.id), room.name]);
    const ofLevels = (levels: Dungeon['levels'] = []): Naming[] =>
      levels.flatMap(({ rooms }) => ofRooms(rooms));
    const namingsIn = ({ name, levels, changes = [] }: DungeonEdit): Naming[] => [
      [id, name],
      ...ofLevels(levels?.put),
      ...changes.flatMap(({ rooms }) => [
        ...ofRooms(rooms?.put),
        ...(rooms?.change ?? []).map((room): Naming => [
          roomAddress(id, room.id),
          valueSetBy(room.patch, ['name']),
        ]),
      ]),
    ];
    return formerHoldersIn(laneOf(campaign, shelved), key, namingsIn, () => [
      [id, first.name],
      ...ofLevels(first.levels),
    ]);
  });
}

const FORMER_HOLDERS: Record<TargetKind, (holdings: Holdings, key: string) => readonly string[]> = {
  note: ({ campaign }, key) => inCollection(notesOf(campaign), key, 'title'),
  hero: ({ chronicle }, key) =>
    [...chronicle.cast].flatMap(([id, { formerNames }]) =>
      formerNames?.some((name) => linkKey(name) === key) ? id : [],
    ),
  encounter: ({ campaign }, key) => formerHoldersIn(encountersOf(campaign), key, encounterNamings),
  table: ({ campaign }, key) => inCollection(tablesOf(campaign), key, 'name'),
  foe: ({ campaign }, key) => inCollection(bestiaryOf(campaign), key, 'name'),
  room: inDungeons,
  dungeon: inDungeons,
  item: ({ campaign }, key) =>
    gearTypesOf(campaign.system).flatMap((type) =>
      inCollection(designsOf(campaign, type.key), key, 'raw', 'name'),
    ),
  ruling: () => [],
};

/** The ids of the things of one kind that once had a name, given its `linkKey`. Some may be deleted since. */
export const formerlyCalled = (holdings: Holdings, kind: TargetKind, key: string): readonly string[] =>
  FORMER_HOLDERS[kind](holdings, key);
