/** Decides what becomes of one file's note. */

import { compact, pick } from 'es-toolkit';
import { freeName } from '../../prep/names';
import type { Origin } from '../../prep/note-imports';
import { checkedNote, NOTE_LIMITS, noteTitle, type Note } from '../../prep/notes';
import { linkKey } from '../../markdown/wiki-links';
import type { Holdings } from '../../search/hit';
import { presentNote } from '../../search/links';
import { allCalled } from '../../search/targets';
import { pathKey } from './listing';
import { attachedId, subjectFor, type Match } from './match-notes';
import { idIn, type FileNote } from './model';
import { contentIn, contentVersion, fateOf, noteVersion, placeIn, placeVersion, type Fate } from './versions';

export interface Planner {
  holdings: Holdings;
  /** Whether the files came without their folder, and so say nothing of where a note belongs. */
  isLoose: boolean;
  newId(): string;
  /** The ids of the attached notes that the import has matched or made. */
  attached: Set<string>;
}

export interface NotePlan {
  fate: Fate;
  /** The note that the file stands for. */
  id: string;
  /** What is to be stored. Where both sides changed, it is a second note beside the campaign's. */
  put?: Note;
  origin?: Origin;
}

/** A note whose subject this campaign lacks is attached to nothing that exists, as one on a deleted foe is. */
function newNote({ holdings, newId, attached }: Planner, note: Note): Note {
  const id = newId();
  if (!note.about) return { ...note, id };
  const found = subjectFor(holdings, note.about);
  const about = found && !attached.has(attachedId(found, note.title)) ? found : { ...note.about, id };
  attached.add(attachedId(about, note.title));
  return { ...note, about, id: attachedId(about, note.title) };
}

function secondNote({ holdings, newId }: Planner, note: Note, old: Note): Note {
  const suffix = ' (imported)';
  const wanted = noteTitle(note).slice(0, NOTE_LIMITS.title - suffix.length) + suffix;
  const isTaken = (name: string): boolean => allCalled(holdings, 'note', linkKey(name)).length > 0;
  const title = freeName(wanted, isTaken, NOTE_LIMITS.title);
  return checkedNote({ ...note, id: newId(), title, about: null, folder: old.folder, pinned: undefined });
}

/** A picture that the folder lacks stays with the note that already has it. */
function withOldPictures({ note, missingPictures }: FileNote, { pictures = {} }: Note): Note {
  const names = missingPictures.filter((name) => Object.hasOwn(pictures, name));
  return names.length === 0 ? note : { ...note, pictures: { ...note.pictures, ...pick(pictures, names) } };
}

export function planNote(planner: Planner, file: FileNote, match: Match | undefined): NotePlan {
  const originOf = (id: string, read: Note): Origin => ({
    id,
    key: pathKey(file.path),
    version: noteVersion(read),
    ...(file.stamp && { stamp: file.stamp.id }),
  });
  if (!match) {
    const put = newNote(planner, file.note);
    return { fate: 'new', id: put.id, put, origin: originOf(put.id, file.note) };
  }

  const { old } = match;
  const { id } = old;
  const note = withOldPictures(file, old);
  const read = originOf(id, note);
  const isOwn = idIn(file.stamp, planner.holdings.campaign.journal.campaign) === id;
  const stamped = file.stamp?.version ?? '';
  // This campaign may never have had what another exported, so such a file cannot be taken for an old one.
  const shared = (partIn: (version: string) => string): string[] =>
    compact([match.origin?.version, (isOwn || partIn(stamped) !== partIn(read.version)) && stamped]).map(
      partIn,
    );
  const ours = [...new Set([old, presentNote(planner.holdings, old)])].map(contentVersion);
  const fate = fateOf(ours, contentVersion(note), shared(contentIn));
  const isMoved =
    !planner.isLoose && fateOf([placeVersion(old)], placeVersion(note), shared(placeIn)) === 'updated';
  const placed = isMoved ? { ...old, title: note.title, folder: note.folder } : old;
  // A loose file leaves what is known of the note's place in its folder.
  const origin =
    planner.isLoose && match.origin
      ? {
          ...read,
          key: match.origin.key,
          version: `${contentIn(read.version)}-${placeIn(match.origin.version)}`,
        }
      : read;

  if (fate === 'both') return { fate, id, put: secondNote(planner, note, old), origin };
  if (fate === 'updated') {
    const { text, kind, tags, aliases, fields, pictures } = note;
    return {
      fate,
      id,
      put: checkedNote({ ...placed, text, kind, tags, aliases, fields, pictures }, old),
      origin,
    };
  }
  if (isMoved) return { fate: 'updated', id, put: checkedNote(placed, old), origin };
  const isKnown = [match.origin?.version, isOwn && stamped].includes(origin.version);
  return { fate, id, ...(!isKnown && { origin }) };
}
