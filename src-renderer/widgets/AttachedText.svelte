<!-- The note on a foe or a creature, to read. -->
<script lang="ts">
  import { NOTE_HEADING } from '#shared/prep/bestiary-edits';
  import { noteIdOn, notesOf } from '#shared/prep/notes';
  import { presentNote } from '#shared/search/links';
  import { getSession } from '../state/contexts';
  import NoteText from './NoteText.svelte';

  const { id }: { id: string } = $props();
  const session = getSession();
  const stored = $derived(notesOf(session.prep.campaign).get(noteIdOn({ id }, NOTE_HEADING)));
  const note = $derived(stored && presentNote(session.holdings, stored));
</script>

{#if note?.text}<NoteText text={note.text} from={note} />{/if}
