/** What each kind of note adds to the Notes screen. */

import type { Component } from 'svelte';
import { NPC_FIELDS, PLACE_FIELDS } from '#shared/people/forms';
import type { Note } from '#shared/prep/notes';
import type { MenuEntry } from '../../ui/menu.svelte';
import NpcForm from '../../widgets/people/NpcForm.svelte';
import PlaceForm from '../../widgets/people/PlaceForm.svelte';
import type { Notebook } from './notebook.svelte';

interface KindForm {
  /** It stands above the text while the note is being written. */
  Form: Component<{ note: Note }>;
  /** The keys of `note.fields` that it edits. The page offers any others as plain properties. */
  fields: readonly string[];
}

export const KIND_FORMS: Partial<Record<NonNullable<Note['kind']>, KindForm>> = {
  npc: { Form: NpcForm, fields: NPC_FIELDS.map(({ key }) => key) },
  place: { Form: PlaceForm, fields: PLACE_FIELDS.map(({ key }) => key) },
};

export const NEW_KEY = 'N';

/** The entries of the New menu. `say` shows the reason for a refusal. */
export const newEntries = (notebook: Notebook, say: (problem: string | null) => void): MenuEntry[] => [
  { label: 'A note', run: () => say(notebook.start({ kind: undefined })) },
  { label: 'An NPC', run: () => say(notebook.start({ kind: 'npc', title: 'A new NPC' })) },
  { label: 'A place', run: () => say(notebook.start({ kind: 'place', title: 'A new place' })) },
  {
    label: 'A handout',
    help: 'A letter or a picture to show to the players',
    run: () => say(notebook.start({ kind: 'handout', title: 'A new handout' })),
  },
];
