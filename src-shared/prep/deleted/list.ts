import { searchable, searchWords } from '../../util/text';
import { prepDocument, type Campaign } from '../binder';
import { shelfOf } from '../dungeon/dungeons';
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
  ...kindsOf(campaign.system).map((kind) => new Tracker(designSource(campaign, kind))),
]);

const dungeonTrackerOf = prepDocument((campaign, id: string) => {
  const shelved = shelfOf(campaign).get(id);
  return shelved && new Tracker(dungeonSource(campaign, shelved));
});

const latestFirst = (a: Deleted, b: Deleted): number => b.seq - a.seq;

export function deletedIn(campaign: Campaign): Deleted[] {
  const ofDungeons = shelfOf(campaign).all.flatMap(({ id }) => dungeonTrackerOf(campaign, id) ?? []);
  return [...trackersOf(campaign), ...ofDungeons]
    .flatMap((tracker) => tracker.list(campaign.journal.records))
    .sort(latestFirst);
}

/** Those of this kind, or of any where it is empty, that hold every word of the search. */
export function findDeleted(all: readonly Deleted[], search: string, kind: string): Deleted[] {
  const words = searchWords(search);
  const ofKind = all.filter((entry) => kind === '' || entry.kind === kind);
  if (words.length === 0) return ofKind;
  return ofKind.filter(({ kind, name, from = '', text }) => {
    const haystack = searchable(`${kind} ${name} ${from} ${text}`);
    return words.every((word) => haystack.includes(word));
  });
}

export const deletedDungeonsIn = (campaign: Campaign): Deleted[] =>
  shelfTrackerOf(campaign).list(campaign.journal.records).sort(latestFirst);
