<script lang="ts">
  import { presentText } from '#shared/search/links';
  import { getSession } from '../../../state/contexts';
  import LiveText from '../../../widgets/LiveText.svelte';
  import RoomCard from '../explore/RoomCard.svelte';
  import { encounterNotesOf } from './room-notes';

  const session = getSession();
  const visit = $derived(session.state.exploration.visit);
  const encounter = $derived(encounterNotesOf(session));
</script>

{#if visit}<RoomCard {visit} />{/if}
{#if encounter}
  <section class="stack" aria-label="The encounter’s notes">
    <h3 class="caption breaks">Notes on {encounter.name}</h3>
    <LiveText text={presentText(session.holdings, encounter.notes)} note />
  </section>
{:else if !visit}
  <p class="muted">
    In a dungeon, the key of the party’s room is here. So are your notes on an encounter, once you run it.
  </p>
{/if}

<style>
  section {
    gap: 4px;
  }
</style>
