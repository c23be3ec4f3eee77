<!-- The handouts, with those that are still to be given first. -->
<script lang="ts">
  import { partition } from 'es-toolkit';
  import { notesOfKind } from '#shared/prep/note-index';
  import { noteTitle, type Note } from '#shared/prep/notes';
  import { isGiven } from '#shared/search/handouts';
  import { getPrep, getSession } from '../../../state/contexts';
  import HandoutButton from '../../../widgets/HandoutButton.svelte';
  import { untrack } from 'svelte';

  const LISTED_AT_A_TIME = 8;

  const { onopen }: { onopen: (note: Note) => void } = $props();
  const session = getSession();
  const prep = getPrep();
  let most = $state(LISTED_AT_A_TIME);

  // Giving one leaves the order alone, so that its button stays under the pointer.
  const handouts = $derived.by(() => {
    const all = notesOfKind(prep.campaign, 'handout');
    return untrack(() => partition(all, (note) => !isGiven(session.holdings, note)).flat());
  });
</script>

{#if handouts.length > 0}
  <section class="stack" aria-label="Handouts">
    <h3 class="caption">Handouts</h3>
    {#each handouts.slice(0, most) as note (note.id)}
      <div class="row">
        <button type="button" class="text-link clipped grow" onclick={() => onopen(note)}>
          {noteTitle(note)}
        </button>
        <span class="muted smaller rigid">{isGiven(session.holdings, note) ? 'Given' : 'Not given'}</span>
        <HandoutButton {note} />
      </div>
    {/each}
    {#if handouts.length > most}
      <button type="button" class="text-link" onclick={() => (most *= 2)}>More handouts</button>
    {/if}
  </section>
{/if}

<style>
  section {
    gap: 3px;
  }
  .row > :global(button:last-child) {
    flex: none;
    height: 26px;
    padding-inline: 6px;
  }
</style>
