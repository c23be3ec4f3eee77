/**
 * Dungeons in prep. The shelf lists them, and each has a lane of edits. The editor's tools are pure functions from a
 * level to a level, and `changeDungeon` stores the difference.
 */

import { z } from 'zod';
import { EditLane } from '../../log/edit-lane';
import { dungeonSchema, type Dungeon, type Level } from '../../model/dungeon';
import { memoize } from '../../util/memo';
import { refuse } from '../../util/refusal';
import { prepDocument, type Campaign } from '../binder';
import { Collection } from '../collection';
import { withChanged } from '../lists';
import { editBetween, edited, type DungeonEdit } from './patch';

export const SHELF_LANE = 'dungeons';
export const DUNGEON_LANE = 'dungeon';

/** A dungeon as it arrived. All that was done to it since is in its own lane. */
export const shelvedSchema = z.object({ id: z.string(), first: dungeonSchema });
export type Shelved = z.infer<typeof shelvedSchema>;

export const shelfOf = prepDocument(({ journal }) => new Collection<Shelved>(journal, SHELF_LANE));

const GONE = 'That dungeon has been deleted.';

type DungeonLane = EditLane<Dungeon, DungeonEdit>;

const laneIn = memoize(
  (journal: Campaign['journal'], { id, first }: Shelved): DungeonLane =>
    new EditLane(journal, `${DUNGEON_LANE} ${id}`, { initial: first, apply: edited }),
  ({ id }) => id,
);

/** A dungeon keeps its lane while it is deleted. */
export const laneOf = ({ journal }: Campaign, dungeon: Shelved): DungeonLane => laneIn(journal, dungeon);

/** Undefined once the dungeon has been deleted. */
export function dungeonLaneOf(campaign: Campaign, id: string): DungeonLane | undefined {
  const shelved = shelfOf(campaign).get(id);
  return shelved && laneOf(campaign, shelved);
}

export const dungeonOf = (campaign: Campaign, id: string): Dungeon | undefined =>
  dungeonLaneOf(campaign, id)?.state;

export const requireDungeon = (campaign: Campaign, id: string): Dungeon =>
  dungeonOf(campaign, id) ?? refuse(GONE);

export const dungeonsOf = (campaign: Campaign): { id: string; dungeon: Dungeon }[] =>
  shelfOf(campaign).all.map((shelved) => ({ id: shelved.id, dungeon: laneOf(campaign, shelved).state }));

/** Gives the new dungeon's id, which never changes. `verb` is how Undo names the edit, such as "Import". */
export function addDungeon(campaign: Campaign, dungeon: Dungeon, verb: string = 'Add'): string {
  const shelf = shelfOf(campaign);
  const id = shelf.newId();
  shelf.put(`${verb} ${dungeon.name}`, { id, first: dungeon });
  return id;
}

export function deleteDungeon(campaign: Campaign, id: string): void {
  shelfOf(campaign).remove(`Delete ${requireDungeon(campaign, id).name}`, id);
}

/** Each call gives an id that nothing in the campaign has had. */
export type NewId = () => string;

/** The ids for the next edit of a lane. */
export function newIdsIn(lane: { newId(nth: number): string }): NewId {
  let made = 0;
  return () => lane.newId(made++);
}

/** One undo, however much `change` does. Only what differs is stored, and nothing where nothing does. */
export function changeDungeon(
  campaign: Campaign,
  id: string,
  title: string,
  change: (dungeon: Dungeon, newId: NewId) => Dungeon,
): void {
  const lane = dungeonLaneOf(campaign, id) ?? refuse(GONE);
  const edit = editBetween(title, lane.state, change(lane.state, newIdsIn(lane)));
  if (edit) lane.commit(edit);
}

export const withLevel = (dungeon: Dungeon, id: string, change: (level: Level) => Level): Dungeon => ({
  ...dungeon,
  levels: withChanged(dungeon.levels, id, change),
});

/** As `changeDungeon`, for one level. This is how a room's ground, scenery, foes and traps are replaced. */
export function changeLevel(
  campaign: Campaign,
  at: { dungeon: string; level: string },
  title: string,
  change: (level: Level, newId: NewId) => Level,
): void {
  changeDungeon(campaign, at.dungeon, title, (dungeon, newId) =>
    withLevel(dungeon, at.level, (level) => change(level, newId)),
  );
}

/** Before a note's id, this is the address by which the Dungeons screen reads that note as an adventure. */
export const ADVENTURE_ADDRESS = 'adventure:';

/** The address by which the Dungeons screen opens one room. A dungeon's own id opens the dungeon. */
export const roomAddress = (dungeon: string, room: string): string => `${dungeon}/${room}`;
