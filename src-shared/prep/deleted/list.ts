import { prepDocument, type Campaign } from '../binder';
import { shelfOf } from '../dungeon/dungeons';
import { matching } from '../prose';
import { kindsOf } from '../workshop';
import { designSource, foeSource, noteSource, parcelSource, tableSource } from './collections';
import { dungeonSource, shelfSource } from './dungeons';
import { encounterSource } from './encounters';
import { Tracker, type Deleted } from './tracker';

/** The Deleted list. Nothing is stored for it: the log still holds whatever was deleted, and the list is read from that. */

const shelfTrackerOf = prepDocument((campaign) => new Tracker(shelfSource(campaign)));

const trackersOf = prepDocument((campaign) => [
  shelfTrackerOf(campaign),
  new Tracker(encounterSource(campaign)),
  new Tracker(foeSource(campaign)),
  new Tracker(noteSource(campaign)),
  new Tracker(parcelSource(campaign)),
  new Tracker(tableSource(campaign)),
]);

/** A game that the DM defines can gain a kind of design at any time. */
const designTrackerOf = prepDocument((campaign, key: string) => {
  const kind = kindsOf(campaign.system).find((each) => each.key === key);
  return kind && new Tracker(designSource(campaign, kind));
});

const dungeonTrackerOf = prepDocument((campaign, id: string) => {
  const shelved = shelfOf(campaign).get(id);
  return shelved && new Tracker(dungeonSource(campaign, shelved));
});

const latestFirst = (a: Deleted, b: Deleted): number => b.seq - a.seq;

export function deletedIn(campaign: Campaign): Deleted[] {
  const ofDungeons = shelfOf(campaign).all.flatMap(({ id }) => dungeonTrackerOf(campaign, id) ?? []);
  const ofDesigns = kindsOf(campaign.system).flatMap(({ key }) => designTrackerOf(campaign, key) ?? []);
  return [...trackersOf(campaign), ...ofDesigns, ...ofDungeons]
    .flatMap((tracker) => tracker.list(campaign.journal.records))
    .sort(latestFirst);
}

/** The entries that hold every word of the search. An empty `kind` stands for any. */
export function findDeleted(all: readonly Deleted[], search: string, kind: string): Deleted[] {
  const ofKind = all.filter((entry) => kind === '' || entry.kind === kind);
  return matching(ofKind, search, ({ kind, name, from = '', text }) => `${kind} ${name} ${from} ${text}`);
}

export const deletedDungeonsIn = (campaign: Campaign): Deleted[] =>
  shelfTrackerOf(campaign).list(campaign.journal.records).sort(latestFirst);
