/** Writes a planned adventure into a dungeon's key, with what the DM chose in the preview. */

import { compact } from 'es-toolkit';
import type { Dungeon, Level, Room } from '../../model/dungeon';
import type { Foe } from '../../model/foe';
import { BESTIARY_LANE, bestiaryOf } from '../../prep/bestiary';
import type { Campaign } from '../../prep/binder';
import { withRoomChanged } from '../../prep/dungeon/digging';
import {
  changeDungeon,
  newIdsIn,
  SHELF_LANE,
  shelfOf,
  withLevel,
  type NewId,
} from '../../prep/dungeon/dungeons';
import { MOST_FOES, stocked } from '../../prep/dungeon/stocking';
import { LONGEST_PROSE } from '../../prep/notes';
import { paragraphs } from '../../prep/prose';
import { bringIn } from '../../prep/sharing/receipts';
import { refuse } from '../../util/refusal';
import { counted, withCommas } from '../../util/text';
import type { FoeOffer } from './foe-offers';
import type { AdventurePlan, KeyField, PlannedRoom } from './plan';

export const CLASH_CHOICES = { replace: 'Replace it', add: 'Keep it, and add below' };

/** Whatever is missing here is as the preview first showed it. */
export interface Choices {
  /** By a room's key. */
  clashes: Record<string, keyof typeof CLASH_CHOICES>;
  /** These two are by `offerKey`. */
  ticks: Record<string, boolean>;
  counts: Record<string, number | null>;
  /** The ids of the appendix's foes that are not wanted. */
  leftOut: string[];
}

export const noChoices = (): Choices => ({ clashes: {}, ticks: {}, counts: {}, leftOut: [] });

export const offerKey = (room: PlannedRoom, offer: FoeOffer): string => `${room.key} ${offer.name}`;

export const canStock = ({ home }: PlannedRoom, { foe }: FoeOffer, { leftOut }: Choices): boolean =>
  home !== undefined && foe !== undefined && !leftOut.includes(foe.id);

export const isTicked = (room: PlannedRoom, offer: FoeOffer, choices: Choices): boolean =>
  canStock(room, offer, choices) &&
  (choices.ticks[offerKey(room, offer)] ?? (offer.isPresent && offer.count <= MOST_FOES));

function written(room: Room, planned: PlannedRoom, choices: Choices): Room {
  const adds = choices.clashes[planned.key] === 'add';
  const textOf = (field: KeyField): string => {
    const text = planned[field];
    if (text === '' || (adds && room[field].includes(text))) return room[field];
    return adds ? paragraphs(room[field], text) : text;
  };
  const name = adds ? room.name || planned.name : textOf('name');
  return { ...room, name, readAloud: textOf('readAloud'), notes: textOf('notes'), loot: textOf('loot') };
}

/** Those that are there already count, and keep their places. */
function withCountOf(level: Level, id: string, foe: Foe, count: number, newId: NewId): Level {
  const there = level.rooms.find((room) => room.id === id)?.foes.filter((each) => each.foe === foe.id) ?? [];
  if (count > there.length) return stocked(level, id, foe, count - there.length, newId);
  const extra = there.slice(count);
  return withRoomChanged(level, id, (room) => ({
    ...room,
    foes: room.foes.filter((each) => !extra.includes(each)),
  }));
}

const withoutHome = ({ printed, name, readAloud, notes, loot }: PlannedRoom): string =>
  paragraphs(
    `## ${printed}. ${name}`.trim(),
    readAloud && readAloud.replace(/^/gm, '> '),
    notes,
    loot && `**Treasure.** ${loot}`,
  );

/** What the adventure adds to the dungeon's notes: its text outside the rooms, and the rooms that the map lacks. */
export const notesFrom = ({ adventure, rooms }: AdventurePlan): string =>
  paragraphs(adventure.notes, ...rooms.filter(({ home }) => !home).map(withoutHome));

const END = '%%End of the adventure’s text%%';

/** The adventure's text lies between two comments, by which it is found again. `earlier` is what lies there now. */
function dungeonNotes(plan: AdventurePlan): { notes: string; earlier: string } {
  const { dungeon, destination, adventure } = plan;
  const depth = dungeon.levels.findIndex(({ id }) => id === destination?.level);
  const start = `%%From ${adventure.title.replaceAll('%', '')}${depth > 0 ? `, level ${depth + 1}` : ''}%%`;
  const text = notesFrom(plan).replaceAll(END, '');
  const marked = text && paragraphs(start, text, END);
  const from = dungeon.notes.indexOf(start);
  const to = from < 0 ? -1 : dungeon.notes.indexOf(END, from);
  if (to < 0) return { notes: paragraphs(dungeon.notes, marked), earlier: '' };
  const earlier = dungeon.notes.slice(from, to + END.length);
  if (!marked || earlier === marked) return { notes: dungeon.notes, earlier: '' };
  return { notes: dungeon.notes.replace(earlier, () => marked), earlier };
}

/** What the DM should know before going ahead, a sentence each. */
export function warningsOn(plan: AdventurePlan, choices: Choices): string[] {
  const { rooms, adventure } = plan;
  const homeless = rooms.filter(({ home }) => !home).length;
  const replaced = rooms.filter(
    ({ key, clashes }) => clashes.length > 0 && choices.clashes[key] !== 'add',
  ).length;
  const { notes, earlier } = dungeonNotes(plan);
  const tooLong = (what: string): string =>
    `${what} over ${withCommas(LONGEST_PROSE)} characters. All is kept, but it must be cut to that to be edited.`;
  return compact([
    replaced > 0 && `Text will be replaced in ${counted(replaced, 'room')}.`,
    homeless > 0 &&
      `The map has no place for ${counted(homeless, 'room')}, whose text goes to the dungeon’s notes.`,
    earlier &&
      'What this adventure put in the dungeon’s notes before will be replaced, with any edits to it.',
    notes.length > LONGEST_PROSE && tooLong('The dungeon’s notes come to'),
    ...rooms.map(
      (room) =>
        [room.readAloud, room.notes, room.loot].some(({ length }) => length > LONGEST_PROSE) &&
        tooLong(`Room ${room.printed} has`),
    ),
    ...adventure.appendix.warnings,
  ]);
}

function filled(
  plan: AdventurePlan,
  choices: Choices,
  stored: ReadonlyMap<string, Foe>,
  newId: NewId,
): Dungeon {
  const fill = (level: Level, planned: PlannedRoom, id: string): Level =>
    planned.offers.reduce(
      (next, offer) => {
        if (!offer.foe || !isTicked(planned, offer, choices)) return next;
        const { [offerKey(planned, offer)]: count = offer.count } = choices.counts;
        if (count === null || !Number.isInteger(count) || count < 1 || count > MOST_FOES)
          refuse(`Room ${planned.printed}: the count of ${offer.name} must be from 1 to ${MOST_FOES}.`);
        const { id: foeId } = offer.foe;
        const others =
          next.rooms.find((room) => room.id === id)?.foes.filter(({ foe }) => foe !== foeId) ?? [];
        if (others.length + count > MOST_FOES)
          refuse(`Room ${planned.printed} would have more than ${MOST_FOES} foes. Untick some.`);
        return withCountOf(next, id, stored.get(foeId) ?? offer.foe, count, newId);
      },
      withRoomChanged(level, id, (room) => written(room, planned, choices)),
    );
  return plan.rooms.reduce(
    (dungeon, planned) => {
      const { home } = planned;
      return home
        ? withLevel(dungeon, home.level.id, (level) => fill(level, planned, home.room.id))
        : dungeon;
    },
    { ...plan.dungeon, notes: dungeonNotes(plan).notes },
  );
}

/** Gives the dungeon's id. It is one undo: of the list for a new dungeon, and else of the dungeon. */
export function fillKey(campaign: Campaign, plan: AdventurePlan, choices: Choices): string {
  const { adventure, destination } = plan;
  const wanted = adventure.appendix.foes.filter(({ id }) => !choices.leftOut.includes(id));
  const bestiary = bestiaryOf(campaign);
  const stored = new Map(wanted.map((foe, nth) => [foe.id, { ...foe, id: bestiary.newId(nth + 1) }]));
  if (destination) {
    // The key is written first, so that a refusal leaves the bestiary as it was.
    const offset = stored.size + 1;
    const newId = newIdsIn({ newId: (nth) => shelfOf(campaign).newId(offset + nth) });
    const dungeon = filled(plan, choices, stored, newId);
    changeDungeon(campaign, destination.dungeon, `Fill the key from ${adventure.title}`, () => dungeon);
    if (stored.size > 0) bestiary.put(`Add the foes of ${adventure.title}`, ...stored.values());
    return destination.dungeon;
  }
  const id = shelfOf(campaign).newId();
  const shelved = { id, first: filled(plan, choices, stored, newIdsIn({ newId: (nth) => `foe${nth + 1}` })) };
  bringIn(campaign, 'dungeon', adventure.title, [
    [BESTIARY_LANE, [...stored.values()]],
    [SHELF_LANE, [shelved]],
  ]);
  return id;
}
