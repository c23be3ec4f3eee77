/** Finds what a link stands for. */

import { notesOf, noteTitle, type Note } from '../prep/notes';
import { normalized } from '../util/text';
import { noteHit } from './finder';
import type { Hit, Holdings } from './hit';

export type TargetKind =
  'note' | 'hero' | 'foe' | 'room' | 'dungeon' | 'encounter' | 'table' | 'item' | 'ruling';

/** Something that can be linked to. Its `title` is its present name. */
export interface Target extends Hit {
  kind: TargetKind;
}

const noteTarget = (note: Note): Target => ({ ...noteHit(note), kind: 'note' });

/** `from` is the note that holds the link, if a note does. */
export function targetOf({ campaign }: Holdings, name: string, _from?: Note): Target | undefined {
  const isIt = (note: Note): boolean =>
    [noteTitle(note), ...(note.aliases ?? [])].some((each) => normalized(each) === normalized(name));
  const note = notesOf(campaign).all.find(isIt);
  return note && noteTarget(note);
}
