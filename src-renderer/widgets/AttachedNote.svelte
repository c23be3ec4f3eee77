<script lang="ts">
  import { notesWithImports } from '#shared/prep/note-imports';
  import { noteIdOn, notesOf, type Note, type Subject } from '#shared/prep/notes';
  import { editNote, presentNote } from '#shared/search/links';
  import { getFocus, getPrep, getSession } from '../state/contexts';
  import NoteProse from './NoteProse.svelte';

  interface Props {
    about: Subject;
    heading?: string;
    placeholder?: string;
    rows?: number;
  }

  /** A note on any object. Notes have their own undo history, so undoing an edit of the object keeps the note. */
  const { about, heading = 'Notes', placeholder, rows }: Props = $props();
  const session = getSession();
  const prep = getPrep();
  const focus = getFocus();
  const id = $derived(noteIdOn(about, heading));
  const blank: Note = $derived({ id, title: heading, text: '', about: { ...about } });
  const note = $derived(presentNote(session.holdings, notesOf(prep.campaign).get(id) ?? blank));
  const text = $derived(note.text);

  const write = (text: string): string | null =>
    prep.change(() => editNote(session.holdings, note, { text }));
</script>

<section {@attach focus.region(notesWithImports)}>
  <h3 class="caption">{heading}</h3>
  {#key id}<NoteProse {note} of={id} label={heading} {text} {placeholder} {rows} onwrite={write} />{/key}
</section>

<style>
  h3 {
    margin-bottom: 5px;
  }
</style>
