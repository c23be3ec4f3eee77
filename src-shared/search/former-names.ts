/** Finds what used to have a name, for links that have no record of their target. The edits of each lane say so. */

import { uniq } from 'es-toolkit';
import { gearTypesOf } from '../features/inventory/kit';
import type { Dungeon, Room } from '../model/dungeon';
import { everyoneAnywhereIn } from '../model/focus';
import { bestiaryOf } from '../prep/bestiary';
import { laneOf, roomAddress, shelfOf } from '../prep/dungeon/dungeons';
import type { DungeonEdit } from '../prep/dungeon/patch';
import { encountersOf, type EncounterEdit } from '../prep/encounters/encounters';
import type { CollectionEdit } from '../prep/entry-index';
import { tablesOf } from '../prep/loot/tables';
import { notesOf } from '../prep/notes';
import type { Patch } from '../prep/patch';
import { linkKey, type TargetKind } from '../markdown/wiki-links';
import { designsOf } from '../prep/workshop';
import { isRecord } from '../util/same-data';
import type { Holdings } from './hit';

/** An id, and the name that an edit gives it, if any. */
type Naming = readonly [id: string, name: unknown];

/** By `linkKey`, the ids that have given up each name, the earliest first. */
type FormerNames = ReadonlyMap<string, readonly string[]>;

interface NamesRead {
  count: number;
  lastEdit: unknown;
  formerHolders: Map<string, string[]>;
  latest: Map<string, string>;
}

const namesRead = new WeakMap<object, NamesRead>();

/** Reads only the edits that are new since the last call. After an undo it starts again. */
function formerHoldersIn<Edit extends object>(
  lane: { edits: readonly Edit[] },
  namingsIn: (edit: Edit) => Naming[],
  first: () => Naming[] = () => [],
): FormerNames {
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
  return read.formerHolders;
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
  ...path: string[]
): FormerNames {
  const whole = (entry: { id: string }): Naming => [entry.id, valueAt(entry, path)];
  return formerHoldersIn(
    collection,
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
function inDungeons({ campaign }: Holdings): FormerNames[] {
  return shelfOf(campaign).all.map((shelved) => {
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
    return formerHoldersIn(laneOf(campaign, shelved), namingsIn, () => [
      [id, first.name],
      ...ofLevels(first.levels),
    ]);
  });
}

export const formerGearNames = (campaign: Holdings['campaign']): FormerNames[] =>
  gearTypesOf(campaign.system).map((type) => inCollection(designsOf(campaign, type.key), 'raw', 'name'));

const FORMER_NAMES: Record<TargetKind, (holdings: Holdings) => FormerNames[]> = {
  note: ({ campaign }) => [inCollection(notesOf(campaign), 'title')],
  hero: ({ state, chronicle }) =>
    everyoneAnywhereIn(state).map(
      ({ id }) => new Map(chronicle.cast.get(id)?.formerNames?.map((name) => [linkKey(name), [id]])),
    ),
  encounter: ({ campaign }) => [formerHoldersIn(encountersOf(campaign), encounterNamings)],
  table: ({ campaign }) => [inCollection(tablesOf(campaign), 'name')],
  foe: ({ campaign }) => [inCollection(bestiaryOf(campaign), 'name')],
  room: inDungeons,
  dungeon: inDungeons,
  item: ({ campaign }) => formerGearNames(campaign),
  ruling: () => [],
};

/** The ids of the things of one kind that once had a name, given its `linkKey`. Some may be deleted since. */
export const formerlyCalled = (holdings: Holdings, kind: TargetKind, key: string): string[] =>
  FORMER_NAMES[kind](holdings).flatMap((names) => names.get(key) ?? []);

export const formerNamesOf = (holdings: Holdings, kind: TargetKind, id: string): string[] =>
  FORMER_NAMES[kind](holdings).flatMap((names) =>
    [...names].flatMap(([name, ids]) => (ids.includes(id) ? name : [])),
  );

export const renamedIds = (holdings: Holdings, kind: TargetKind): string[] =>
  uniq(FORMER_NAMES[kind](holdings).flatMap((names) => [...names.values()].flat()));
