<!-- What stands above a note's text, both on the Notes screen and in the Table's side panel. -->
<script lang="ts" module>
  import type { Component } from 'svelte';
  import type { Note } from '#shared/prep/notes';
  import HandoutHeader from './HandoutHeader.svelte';

  interface Props {
    note: Note;
    /** It is in the side panel, which is about 300 pixels wide. */
    narrow?: boolean;
  }

  /** A note gets every header that suits it, in this order. */
  const HEADERS: { suits: (note: Note) => boolean; Header: Component<Props> }[] = [
    { suits: ({ kind }) => kind === 'handout', Header: HandoutHeader },
  ];
</script>

<script lang="ts">
  const { note, narrow = false }: Props = $props();
</script>

{#each HEADERS as { suits, Header } (Header)}
  {#if suits(note)}{#key note.id}<Header {note} {narrow} />{/key}{/if}
{/each}
