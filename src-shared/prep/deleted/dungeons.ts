import { Lane } from '../../log/lane';
import type { Dungeon, Level, Room } from '../../model/dungeon';
import { refuse } from '../../util/refusal';
import { counted } from '../../util/text';
import type { Campaign } from '../binder';
import { censusOf } from '../dungeon/census';
import { keyHeading, nextNumber, withEachRoom, withRoomChanged } from '../dungeon/digging';
import { changeDungeon, laneOf, roomAddress, shelfOf, withLevel, type Shelved } from '../dungeon/dungeons';
import { foesText } from '../dungeon/key';
import { linked, MOST_LEVELS, stairsOf, tidied } from '../dungeon/levels';
import {
  contentsOf,
  erasedBetween,
  isOn,
  partName,
  partWithout,
  roomPart,
  uncropped,
  withPart,
} from '../dungeon/map-part';
import { lifted } from '../dungeon/moving';
import { edited, type DungeonEdit } from '../dungeon/patch';
import { clipOf } from '../dungeon/selection';
import { byId, hasAll, missingFrom } from '../lists';
import { paragraphs } from '../prose';
import { idsNeededBy } from '../sharing/bundle';
import { sourceOver } from './collections';
import type { Description, Loss, LossSource } from './loss';
import { lostText } from './lost-text';

/** How deletions are found and restored on the shelf of dungeons, and within a dungeon. */

const ROOM_TEXTS = ['readAloud', 'notes', 'loot'] as const;

type CommitChange = (title: string, change: (dungeon: Dungeon) => Dungeon) => void;

const levelIn = ({ levels }: Dungeon, id: string): Level | undefined =>
  levels.find((level) => level.id === id);
const roomsIn = ({ levels }: Dungeon): Room[] => levels.flatMap(({ rooms }) => rooms);
const roomIn = (dungeon: Dungeon, levelId: string, id: string): Room | undefined =>
  levelIn(dungeon, levelId)?.rooms.find((room) => room.id === id);

const describeDungeon = (dungeon: Dungeon): Description => ({
  kind: 'Dungeon',
  name: dungeon.name,
  text: paragraphs(
    [counted(dungeon.levels.length, 'level'), ...censusOf(dungeon)].join(', '),
    dungeon.notes,
    roomList(roomsIn(dungeon)),
  ),
  map: dungeon.levels[0],
});

const roomList = (rooms: readonly Room[]): string => rooms.map(keyHeading).join('\n');

const describeRoom = (room: Room, level: Level): Description => ({
  kind: 'Room',
  name: keyHeading(room),
  text: paragraphs(...ROOM_TEXTS.map((key) => room[key]), foesText(room.foes)),
  map: level,
});

/** Rooms that come back to find their numbers taken get the next free ones. */
function withFreeNumbers(dungeon: Dungeon, old: Dungeon): Dungeon {
  const stayed = new Map(roomsIn(old).map(({ id, number }) => [id, number]));
  const taken = new Set(
    roomsIn(dungeon).flatMap(({ id, number }) => (stayed.get(id) === number ? number : [])),
  );
  let next = nextNumber(dungeon);
  const numbered = (room: Room): Room =>
    stayed.get(room.id) !== room.number && taken.has(room.number) ? { ...room, number: next++ } : room;
  return { ...dungeon, levels: dungeon.levels.map((level) => withEachRoom(level, numbered)) };
}

/** Stairs that come back are joined to their other ends again, unless those lead elsewhere by now. */
function withStairsJoined(dungeon: Dungeon, old: Dungeon): Dungeon {
  const stairs = stairsOf(dungeon).map(({ stair }) => stair);
  const stayed = stairsOf(old).map(({ stair }) => stair);
  return missingFrom(stayed, stairs, byId).reduce((joined, { id, to }) => {
    const end = stairs.find((stair) => stair.id === to);
    return linked(joined, id, end && (end.to ?? id) === id ? end.id : null);
  }, dungeon);
}

function lostLevel(change: CommitChange, level: Level, before: Dungeon): Loss<Dungeon> {
  return {
    kind: 'Level',
    name: level.name,
    text: paragraphs(censusOf({ ...before, levels: [level] }).join(', '), roomList(level.rooms)),
    map: level,
    isBack: ({ levels }) => hasAll(levels, [level]),
    restore: (title) =>
      change(title, (dungeon) => {
        if (dungeon.levels.length >= MOST_LEVELS) refuse(`A dungeon has at most ${MOST_LEVELS} levels.`);
        const above = before.levels.slice(0, before.levels.indexOf(level));
        const place = dungeon.levels.findLastIndex((each) => hasAll(above, [each])) + 1;
        return { ...dungeon, levels: dungeon.levels.toSpliced(place, 0, level) };
      }),
  };
}

/** A reroll changes a room's name and text at once, which typing never does. */
const isRewritten = (old: Room, room: Room): boolean =>
  old.name !== '' && old.name !== room.name && ROOM_TEXTS.some((key) => old[key] !== room[key]);

function withoutRoom(level: Level, id: string): Level {
  const clip = clipOf(level, { kind: 'room', id });
  return clip
    ? lifted(level, { ...clip, rooms: clip.rooms.filter((room) => room.id === id), foes: [] })
    : level;
}

/** The losses of one level, with their tests and edits given the level and not the whole dungeon. */
interface LevelLoss extends Description {
  room?: string;
  isBack(level: Level): boolean;
  restored(level: Level): Level;
}

function lossesOnLevel(before: Level, after: Level): LevelLoss[] {
  const erased = erasedBetween(before, after);
  const losses = erased.rooms.map((room): LevelLoss => ({
    ...describeRoom(room, before),
    room: room.id,
    isBack: ({ rooms }) => hasAll(rooms, [room]),
    restored: (level) => withPart(level, roomPart(before, room), before),
  }));
  const rewritten = before.rooms.filter(
    (old) =>
      before.rooms !== after.rooms &&
      after.rooms.some((room) => room.id === old.id && isRewritten(old, room)),
  );
  for (const old of rewritten)
    losses.push({
      ...describeRoom(old, before),
      kind: 'Room, as it was',
      room: old.id,
      isBack: ({ rooms }) =>
        rooms.some((room) => room.id === old.id && !isRewritten(old, room) && room.name === old.name),
      restored: (level) => withPart(withoutRoom(level, old.id), roomPart(before, old), before),
    });
  // Where one room holds all that was erased, that room's entry is enough.
  const [only, other] = [...erased.rooms, ...rewritten];
  const rest = only && !other ? partWithout(erased, roomPart(before, only)) : erased;
  if (contentsOf(rest).length > 0)
    losses.unshift({
      kind: 'Part of a map',
      name: partName(erased),
      text: paragraphs(before.name, contentsOf(erased).join('\n')),
      map: before,
      isBack: (level) => isOn(level, erased),
      restored: (level) => withPart(uncropped(level, before, after), erased, before),
    });
  const { underlay } = before;
  if (underlay && underlay.hash !== after.underlay?.hash)
    losses.push({
      kind: 'Picture',
      name: `The picture of ${before.name}`,
      text: '',
      map: before,
      isBack: (level) => level.underlay?.hash === underlay.hash,
      restored: (level) => ({ ...level, underlay }),
    });
  return losses;
}

function lostRoomText(
  change: CommitChange,
  before: Dungeon,
  after: Dungeon,
  levelId: string,
  id: string,
): Loss<Dungeon>[] {
  return ROOM_TEXTS.flatMap((key) =>
    lostText(before, after, {
      read: (dungeon) => roomIn(dungeon, levelId, id)?.[key],
      write: (title, _dungeon, text) =>
        change(title, (dungeon) =>
          withLevel(dungeon, levelId, (level) =>
            withRoomChanged(level, id, (room) => ({ ...room, [key]: text })),
          ),
        ),
    }),
  );
}

export function dungeonSource(campaign: Campaign, shelved: Shelved): LossSource<Dungeon> {
  const change: CommitChange = (title, restored) =>
    changeDungeon(campaign, shelved.id, title, (old) =>
      tidied(withStairsJoined(withFreeNumbers(restored(old), old), old)),
    );
  const addressOf = (room: string | undefined): string | undefined => room && roomAddress(shelved.id, room);

  const inDungeon = (
    levelId: string,
    { room, isBack, restored, ...description }: LevelLoss,
  ): Loss<Dungeon> => ({
    ...description,
    address: addressOf(room),
    isBack: ({ levels }) => levels.some((level) => level.id === levelId && isBack(level)),
    hasPlace: (dungeon) => levelIn(dungeon, levelId) !== undefined,
    restore: (title) => change(title, (dungeon) => withLevel(dungeon, levelId, restored)),
  });

  function lossesOf(old: Level, before: Dungeon, after: Dungeon): Loss<Dungeon>[] {
    const level = levelIn(after, old.id);
    if (!level) return [lostLevel(change, old, before)];
    if (level === old) return [];
    const untouched = new Set(level.rooms);
    const typedIn = old.rooms.filter(
      (was) =>
        !untouched.has(was) && level.rooms.some((room) => room.id === was.id && !isRewritten(was, room)),
    );
    return [
      ...lossesOnLevel(old, level).map((loss) => inDungeon(old.id, loss)),
      ...typedIn.flatMap(({ id }) =>
        lostRoomText(change, before, after, old.id, id).map((loss) => ({ ...loss, address: addressOf(id) })),
      ),
    ];
  }

  return {
    lane: laneOf(campaign, shelved),
    screen: 'dungeons',
    replay() {
      const lane = new Lane<Dungeon, DungeonEdit>({ initial: shelved.first, apply: edited });
      return { lane, idsIn: () => [shelved.id], get: () => lane.state };
    },
    describe: describeDungeon,
    restore: (title) => shelfOf(campaign).put(title, shelved),
    lossesBetween: (before, after) => [
      ...before.levels.flatMap((level) => lossesOf(level, before, after)),
      ...lostText(before, after, {
        read: ({ notes }) => notes,
        write: (title, _dungeon, notes) => change(title, (dungeon) => ({ ...dungeon, notes })),
      }),
    ],
  };
}

/** A deleted dungeon keeps its own lane, so putting it on the shelf again brings back all that was drawn. */
export const shelfSource = (campaign: Campaign): LossSource<Shelved> => ({
  ...sourceOver(shelfOf(campaign)),
  screen: 'dungeons',
  describe: (shelved) => describeDungeon(laneOf(campaign, shelved).state),
  needs: (shelved) => idsNeededBy(laneOf(campaign, shelved).state.levels, []),
});
