import { dequal } from 'dequal';
import { uniqBy } from 'es-toolkit';
import { z } from 'zod';
import type { Undoable } from '../../log/edit-lane';
import { BESTIARY_LANE, bestiaryOf } from '../bestiary';
import { prepDocument, type Campaign } from '../binder';
import { Collection } from '../collection';
import { dungeonLaneOf, dungeonsOf, SHELF_LANE, shelfOf } from '../dungeon/dungeons';
import { ENCOUNTERS_LANE, encountersOf } from '../encounters/encounters';
import type { Encounter } from '../encounters/model';
import { byId } from '../lists';
import { TABLES_LANE, tablesOf, tablesReachedFrom } from '../loot/tables';
import { NOTES_LANE, notesOf, type Note } from '../notes';
import { PARCELS_LANE, parcelsOf } from '../parcels';
import { designsOf, WORKSHOP_LANE } from '../workshop';
import { idsNeededBy, type ShareKind } from './bundle';

export const IMPORTS_LANE = 'imports';

/** An import is one edit in the lane of its own screen. Its receipt says what it brought to the others. */
export const receiptSchema = z.object({
  /** The id of the first thing that the import put in its own lane, and how many edits that lane then had. */
  id: z.string(),
  edits: z.int(),
  brought: z.array(z.object({ lane: z.string(), ids: z.array(z.string()) })),
});
type Receipt = z.infer<typeof receiptSchema>;

export const receiptsOf = prepDocument(({ journal }) => new Collection<Receipt>(journal, IMPORTS_LANE));

interface Entry {
  id: string;
}

/** The part of a lane that an import uses. */
interface Store extends Undoable {
  readonly edits: readonly { put?: Entry[]; added?: Entry }[];
  get(id: string): Entry | undefined;
}

const HOME_LANES: Record<ShareKind, string> = {
  dungeon: SHELF_LANE,
  encounter: ENCOUNTERS_LANE,
  bestiary: BESTIARY_LANE,
};

function collectionOf(campaign: Campaign, lane: string): Collection<Entry> {
  const open = {
    [BESTIARY_LANE]: bestiaryOf,
    [SHELF_LANE]: shelfOf,
    [PARCELS_LANE]: parcelsOf,
    [NOTES_LANE]: notesOf,
    [TABLES_LANE]: tablesOf,
  }[lane];
  return open?.(campaign) ?? designsOf(campaign, lane.slice(WORKSHOP_LANE.length + 1));
}

const storeOf = (campaign: Campaign, lane: string): Store =>
  lane === ENCOUNTERS_LANE ? encountersOf(campaign) : collectionOf(campaign, lane);

function put(campaign: Campaign, lane: string, title: string, entries: Entry[]): void {
  if (lane === ENCOUNTERS_LANE)
    for (const added of entries as Encounter[])
      encountersOf(campaign).commit({ title: `Import ${added.name}`, id: added.id, added });
  else if (entries.length > 0) collectionOf(campaign, lane).commit({ title, put: entries, remove: [] });
}

function remove(campaign: Campaign, lane: string, title: string, ids: string[]): void {
  if (lane === ENCOUNTERS_LANE) for (const id of ids) encountersOf(campaign).remove(id);
  else if (ids.length > 0) collectionOf(campaign, lane).commit({ title, put: [], remove: ids });
}

/** The lanes are in the order in which they are written: what is needed, and then what needs it. */
export function bringIn(
  campaign: Campaign,
  kind: ShareKind,
  name: string,
  lanes: [lane: string, entries: Entry[]][],
): void {
  const filled = lanes.filter(([, entries]) => entries.length > 0);
  for (const [lane, entries] of filled)
    put(campaign, lane, lane === HOME_LANES[kind] ? `Import ${name}` : `Import what ${name} needs`, entries);
  const [first] = filled.find(([lane]) => lane === HOME_LANES[kind])?.[1] ?? [];
  const brought = filled
    .filter(([lane]) => lane !== HOME_LANES[kind])
    .map(([lane, entries]) => ({ lane, ids: entries.map(({ id }) => id) }));
  const edits = storeOf(campaign, HOME_LANES[kind]).edits.length;
  if (first && brought.length > 0)
    receiptsOf(campaign).put(`Import ${name}`, { id: first.id, edits, brought });
}

const addedBy = ({ put: entries = [], added }: Store['edits'][number]): Entry[] =>
  added ? [added] : entries;

function asTheyArrived(store: Store, ids: readonly string[]): Entry[] {
  const first = new Map(uniqBy(store.edits.flatMap(addedBy), byId).map((entry) => [entry.id, entry]));
  return ids.flatMap((id) => first.get(id) ?? []);
}

function idsInUse(campaign: Campaign): Set<string> {
  const levels = dungeonsOf(campaign).flatMap(({ dungeon }) => dungeon.levels);
  const tables = dungeonsOf(campaign).flatMap(({ dungeon: { wandering } }) =>
    wandering ? tablesReachedFrom(campaign, wandering.table) : [],
  );
  return new Set([...idsNeededBy(levels, encountersOf(campaign).all), ...tables.map(byId)]);
}

/** Whatever the DM has changed since, or has used in something else, stays. */
function takeBack(campaign: Campaign, title: string, { brought }: Receipt): void {
  const hasStayed = (id: string): boolean =>
    brought.some(({ lane, ids }) => ids.includes(id) && storeOf(campaign, lane).get(id));
  for (const { lane, ids } of brought.toReversed()) {
    const store = storeOf(campaign, lane);
    const inUse = idsInUse(campaign);
    const isSpare = (entry: Entry & Partial<Note>): boolean =>
      dequal(store.get(entry.id), entry) &&
      !inUse.has(entry.id) &&
      !dungeonLaneOf(campaign, entry.id)?.edits.length &&
      !(entry.about && hasStayed(entry.about.id));
    remove(campaign, lane, title, asTheyArrived(store, ids).filter(isSpare).map(byId));
  }
}

function bringBack(campaign: Campaign, title: string, { brought }: Receipt): void {
  for (const { lane, ids } of brought) {
    const store = storeOf(campaign, lane);
    const missing = asTheyArrived(store, ids).filter(({ id }) => !store.get(id));
    put(campaign, lane, title, missing);
  }
}

/** The lane of a screen, whose Undo and Redo of an import reach all that came with it. */
export function laneWithImports(campaign: Campaign, kind: ShareKind): Undoable {
  const home = storeOf(campaign, HOME_LANES[kind]);
  const latest = (): Receipt | undefined => {
    const [first] = addedBy(home.edits.at(-1) ?? {});
    const receipt = first && receiptsOf(campaign).get(first.id);
    return receipt?.edits === home.edits.length ? receipt : undefined;
  };
  return {
    get undoTitle() {
      return home.undoTitle;
    },
    get redoTitle() {
      return home.redoTitle;
    },
    undo() {
      const receipt = latest();
      const title = home.undoTitle;
      home.undo();
      if (receipt) takeBack(campaign, `Take back “${title}”`, receipt);
    },
    redo() {
      home.redo();
      const receipt = latest();
      if (receipt) bringBack(campaign, `Bring back “${home.undoTitle}”`, receipt);
    },
  };
}
