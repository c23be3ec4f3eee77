<script lang="ts">
  import { noteIdOn, notesOf, writeNote, type Subject } from '#shared/prep/notes';
  import { getFocus, getPrep } from '../state/contexts';
  import NoteProse from './NoteProse.svelte';

  interface Props {
    about: Subject;
    heading?: string;
    placeholder?: string;
    rows?: number;
  }

  /** A note on any object. Notes have their own undo history, so undoing an edit of the object keeps the note. */
  const { about, heading = 'Notes', placeholder, rows }: Props = $props();
  const prep = getPrep();
  const focus = getFocus();
  const id = $derived(noteIdOn(about, heading));
  const text = $derived(notesOf(prep.campaign).get(id)?.text ?? '');

  const write = (text: string): string | null =>
    prep.change((campaign) => writeNote(campaign, { id, title: heading, text, about: { ...about } }));
</script>

<section {@attach focus.region(notesOf)}>
  <h3 class="caption">{heading}</h3>
  {#key id}<NoteProse of={id} label={heading} {text} {placeholder} {rows} onwrite={write} />{/key}
</section>

<style>
  h3 {
    margin-bottom: 5px;
  }
</style>
