/** What can be done to a note. Its page, its row's menu and the keys share these. */

import type { Campaign } from '#shared/prep/binder';
import { foldersOf } from '#shared/prep/note-index';
import {
  deleteNote,
  moveNote,
  NOTE_KINDS,
  notesOf,
  noteTitle,
  togglePin,
  type Note,
} from '#shared/prep/notes';
import { noteKindName } from '#shared/search/hits';
import { editNote } from '#shared/search/links';
import type { Session } from '../../state/session.svelte';
import { autosave } from '../../ui/autosave.svelte';
import { menus, type Menu, type MenuEntry } from '../../ui/menu.svelte';

export const PAGE_KEYS = {
  write: 'E',
  read: 'Escape',
  find: 'F',
  back: '[',
  forward: ']',
  pin: 'P',
} as const;

/** A folder to be named: a new one, which starts with `note` or else with a blank note, or one that is renamed. */
export type FolderTask = { inside: string; note?: Note } | { renamed: string };

export interface NoteActions {
  pin: MenuEntry;
  remove: MenuEntry;
  folders(): Menu;
  kinds(): Menu;
  /** The menu for a right click. */
  menu(click: MouseEvent): Menu;
}

interface Surroundings {
  session: Session;
  say(problem: string | null): void;
  onfolder(task: FolderTask): void;
}

export function noteActions(note: Note, { session, say, onfolder }: Surroundings): NoteActions {
  const change = (work: (campaign: Campaign) => void) => (): void => {
    autosave.finish();
    say(session.prep.change(work));
  };
  const pin: MenuEntry = {
    label: note.pinned ? 'Unpin' : 'Pin to the Table',
    help: 'A pinned note is in the Notes tab at the Table',
    keys: PAGE_KEYS.pin,
    run: change((campaign) => togglePin(campaign, note)),
  };
  const remove: MenuEntry = {
    label: 'Delete',
    help: 'Undo or the Deleted screen brings it back',
    disabled: !notesOf(session.prep.campaign).get(note.id),
    run: change((campaign) => deleteNote(campaign, note)),
  };
  const moveTo = (folder: string): MenuEntry => ({
    label: folder || 'No folder',
    checked: folder === (note.folder ?? ''),
    run: change((campaign) => moveNote(campaign, note, folder)),
  });
  const folders = (): Menu => ({
    title: 'Move to',
    groups: [
      [{ label: 'A new folder…', run: () => onfolder({ inside: '', note }) }, moveTo('')],
      foldersOf(session.prep.campaign).map(({ name }) => moveTo(name)),
    ],
  });
  const turnInto = (kind: Note['kind']): MenuEntry => ({
    label: noteKindName({ ...note, kind }),
    checked: kind === note.kind,
    run: change(() => editNote(session.holdings, note, { kind }, 'Change the kind of')),
  });
  const kinds = (): Menu => ({ title: 'Kind of note', groups: [[undefined, ...NOTE_KINDS].map(turnInto)] });
  const menu = (click: MouseEvent): Menu => ({
    title: noteTitle(note),
    groups: [
      [
        pin,
        { label: 'Move to…', run: () => menus.openAt(click, folders()) },
        !note.about && { label: 'Change its kind…', run: () => menus.openAt(click, kinds()) },
      ],
      [remove],
    ],
  });
  return { pin, remove, folders, kinds, menu };
}
