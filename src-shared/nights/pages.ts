/**
 * The page of each game night. A page goes by its night's number, which an undo or an amendment can shift, so every
 * written page stays listed, and can be moved to another night.
 */

import type { Chapter } from '../history/chapters';
import type { Chronicle } from '../history/chronicle';
import type { Campaign } from '../prep/binder';
import { noteIndex } from '../prep/note-index';
import { nightNote, notesOf, type Note } from '../prep/notes';

export function nightNumberOf({ id }: Pick<Note, 'id'>): number | undefined {
  const [, number] = /^night ([1-9]\d*)$/.exec(id) ?? [];
  return number === undefined ? undefined : Number(number);
}

export const nightPage = (campaign: Campaign, number: number): Note =>
  notesOf(campaign).get(nightNote(number).id) ?? nightNote(number);

/** The night that Start the night would begin now. */
export function nextNight({ entries }: Chronicle): number {
  const { night = 1, played = false } = entries.at(-1) ?? {};
  return played ? night + 1 : night;
}

/** The night that is on, or else the next. A DM who never starts a night is always in the latest. */
export function tonight(chronicle: Chronicle): number {
  const last = chronicle.entries.at(-1);
  return last?.nightOpen === false ? nextNight(chronicle) : (last?.night ?? 1);
}

/** The Table asks at every step, so a night is looked for from the end, and not among all the chapters. */
export function chapterOfNight(chronicle: Chronicle, number: number): Chapter | undefined {
  const { entries } = chronicle;
  if (number > (entries.at(-1)?.night ?? 0)) return undefined;
  const before = entries.findLastIndex(({ night }) => night < number);
  const first = entries[before + 1];
  const last = entries.findLast(({ night }) => night === number);
  return before >= 0 && first && last
    ? { kind: 'night', number, at: first.at, from: first.index, to: last.index + 1 }
    : chronicle.chapters.find((chapter) => chapter.kind === 'night' && chapter.number === number);
}

const pagesIndex = noteIndex((note) => (nightNumberOf(note) ? ['night'] : []));

export const writtenNights = (campaign: Campaign): number[] =>
  pagesIndex(campaign)
    .get('night')
    .flatMap((note) => nightNumberOf(note) ?? []);

/** One undo. If the other night has a page too, the two change places, so that nothing is written over. */
export function moveNightPage(campaign: Campaign, from: number, to: number): void {
  const notes = notesOf(campaign);
  const moved = (source: number, target: number): Note[] => {
    const page = notes.get(nightNote(source).id);
    const { id, title, about } = nightNote(target);
    return page ? [{ ...page, id, title, about }] : [];
  };
  const pages = [...moved(from, to), ...moved(to, from)];
  if (from === to || pages.length === 0) return;
  const remove = [from, to]
    .map((number) => nightNote(number).id)
    .filter((id) => !pages.some((page) => page.id === id));
  notes.commit({ ...notes.editToPut(`Move the page of night ${from} to night ${to}`, pages), remove });
}
