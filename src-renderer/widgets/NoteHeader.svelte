<!-- What stands above a note's text, both on the Notes screen and in the Table's side panel. -->
<script lang="ts" module>
  import type { Component } from 'svelte';
  import { nightNumberOf } from '#shared/nights/pages';
  import type { Note } from '#shared/prep/notes';
  import { hasStock } from '#shared/prep/stock';
  import HandoutHeader from './HandoutHeader.svelte';
  import NpcHeader from './people/NpcHeader.svelte';
  import PlaceHeader from './people/PlaceHeader.svelte';
  import NightHeader from './night/NightHeader.svelte';
  import Stock from './shop/Stock.svelte';

  interface Props {
    note: Note;
    /** It is in the side panel, which is about 300 pixels wide. */
    narrow?: boolean;
  }

  /** A note gets every header that suits it, in this order. */
  const HEADERS: { suits: (note: Note) => boolean; Header: Component<Props> }[] = [
    { suits: ({ kind }) => kind === 'handout', Header: HandoutHeader },
    { suits: ({ kind }) => kind === 'npc', Header: NpcHeader },
    { suits: ({ kind }) => kind === 'place', Header: PlaceHeader },
    { suits: (note) => nightNumberOf(note) !== undefined, Header: NightHeader },
    { suits: (note) => note.kind === 'npc' || note.kind === 'place' || hasStock(note), Header: Stock },
  ];
</script>

<script lang="ts">
  const { note, narrow = false }: Props = $props();
</script>

{#each HEADERS as { suits, Header } (Header)}
  {#if suits(note)}{#key note.id}<Header {note} {narrow} />{/key}{/if}
{/each}
