import type { z } from 'zod';
import type { LogRecord } from '../log/records';
import { dungeonSchema, placedTrapSchema, roomSchema } from '../model/dungeon';
import { memoize } from '../util/memo';
import { attempt, refuse } from '../util/refusal';
import type { Campaign } from './binder';
import { DUNGEON_LANE, dungeonOf } from './dungeon/dungeons';
import type { DungeonEdit } from './dungeon/patch';
import { ENCOUNTERS_LANE, encountersOf, type EncounterEdit } from './encounters/encounters';
import { encounterSchema } from './encounters/model';
import { EntryIndex, type CollectionEdit } from './entry-index';
import { PREP_LANES } from './lanes';
import { misfit } from './patch';

/** No schema can tell a sound patch from a damaged one, so an import applies each and checks what comes of it. */

/** Something that an edit has patched, and what it should look like. */
type Result = [schema: z.ZodType, value: unknown];
type Entry = { id: string };

function resultsInDungeon(campaign: Campaign, id: string, { patch, changes = [] }: DungeonEdit): Result[] {
  if (!patch && !changes.some(({ rooms, traps }) => rooms?.change ?? traps?.change)) return [];
  const { notes, levels } = dungeonOf(campaign, id) ?? misfit();
  const results: Result[] = [[dungeonSchema.shape.notes, notes]];
  for (const { id, rooms, traps } of changes) {
    const level = levels.find((each) => each.id === id);
    for (const change of rooms?.change ?? [])
      results.push([roomSchema, level?.rooms.find((room) => room.id === change.id)]);
    for (const change of traps?.change ?? [])
      results.push([placedTrapSchema, level?.traps.find((trap) => trap.id === change.id)]);
  }
  return results;
}

function resultsInEncounters(campaign: Campaign, { id, patch, drawn }: EncounterEdit): Result[] {
  const isPatched = patch ?? drawn?.rooms?.change ?? drawn?.traps?.change;
  return isPatched ? [[encounterSchema, encountersOf(campaign).get(id)]] : [];
}

const indexOf = memoize<Campaign, string, EntryIndex<Entry>>(() => new EntryIndex());

/** The patched entries are checked as an edit that puts them whole would be. */
function resultsInCollection(
  campaign: Campaign,
  lane: string,
  { change }: CollectionEdit<Entry>,
  edits: readonly CollectionEdit<Entry>[],
): Result[] {
  const schema = PREP_LANES[lane.split(' ')[0] ?? ''];
  if (!change || !schema) return [];
  const index = indexOf(campaign, lane);
  index.follow(edits);
  return [[schema, { title: '', put: change.map(({ id }) => index.get(id)), remove: [] }]];
}

function resultsOf(campaign: Campaign, lane: string, edit: unknown, edits: readonly unknown[]): Result[] {
  if (lane === ENCOUNTERS_LANE) return resultsInEncounters(campaign, edit as EncounterEdit);
  if (lane.startsWith(`${DUNGEON_LANE} `))
    return resultsInDungeon(campaign, lane.slice(DUNGEON_LANE.length + 1), edit as DungeonEdit);
  return resultsInCollection(campaign, lane, edit as CollectionEdit<Entry>, edits as CollectionEdit<Entry>[]);
}

/** `record` is the latest in the campaign's journal, and `edits` are those that stand in its lane after it. */
export function checkPatches(campaign: Campaign, record: LogRecord, edits: readonly unknown[]): void {
  if (record.kind !== 'commit') return;
  const outcome = attempt(() => {
    const results = record.steps.flatMap((edit) => resultsOf(campaign, record.lane, edit, edits));
    // Only the outcome of a whole record is checked, and Retcon writes one edit to a record.
    if (results.length > 0 && record.steps.length > 1) misfit();
    if (results.some(([schema, value]) => !schema.safeParse(value).success)) misfit();
  });
  if (outcome.kind === 'refusal')
    refuse(`Record ${record.seq} is damaged: its edit does not fit the thing that it changes.`);
}
