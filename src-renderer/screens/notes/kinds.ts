/** What each kind of note adds to the Notes screen. */

import type { Component } from 'svelte';
import type { Note } from '#shared/prep/notes';
import type { MenuEntry } from '../../ui/menu.svelte';
import type { Notebook } from './notebook.svelte';

interface KindForm {
  /** It stands above the text while the note is being written. */
  Form: Component<{ note: Note }>;
  /** The keys of `note.fields` that it edits. The page offers any others as plain properties. */
  fields: readonly string[];
}

export const KIND_FORMS: Partial<Record<NonNullable<Note['kind']>, KindForm>> = {};

export const NEW_KEY = 'N';

/** The entries of the New menu. `say` shows the reason for a refusal. */
export const newEntries = (notebook: Notebook, say: (problem: string | null) => void): MenuEntry[] => [
  { label: 'A note', run: () => say(notebook.start({ kind: undefined })) },
  {
    label: 'A handout',
    help: 'A letter or a picture to show to the players',
    run: () => say(notebook.start({ kind: 'handout', title: 'A new handout' })),
  },
];
