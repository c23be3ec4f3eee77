<!-- Notes by name, each of which opens with a click. -->
<script lang="ts">
  import { noteTitle, type Note } from '#shared/prep/notes';
  import { noteHit } from '#shared/search/hits';
  import { getReach, openHit } from '../link-clicks';

  const MOST_AT_FIRST = 30;

  const { notes, between = ' · ' }: { notes: readonly Note[]; between?: string } = $props();
  const reach = getReach();
  let isWhole = $state(false);
  const listed = $derived(isWhole ? notes : notes.slice(0, MOST_AT_FIRST));
</script>

<span class="breaks">
  {#each listed as note, nth (note.id)}
    {#if nth > 0}<span class="muted" aria-hidden="true">{between}</span>{/if}
    <button type="button" class="text-link" onclick={() => openHit(reach, noteHit(note))}>
      {noteTitle(note)}
    </button>
  {/each}
  {#if listed.length < notes.length}
    <button type="button" class="text-link" onclick={() => (isWhole = true)}>
      and {notes.length - listed.length} more
    </button>
  {/if}
</span>

<style>
  button {
    text-align: left;
  }
</style>
