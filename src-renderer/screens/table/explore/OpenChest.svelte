<script lang="ts">
  import { chestsOf, isLooted } from '#shared/features/spoils/plunder';
  import type { Scenery } from '#shared/grid/battlefield';
  import { getDesk } from '../../../state/table-ui.svelte';
  import Button from '../../../ui/Button.svelte';
  import { openChest } from './whereabouts';

  /** It shows nothing for scenery that holds no loot. */
  const { scenery }: { scenery: Scenery } = $props();
  const desk = getDesk();
  const { visit } = $derived(desk.session.state.exploration);
</script>

{#if visit && chestsOf(visit.level).some(({ id }) => id === scenery.id)}
  {#if isLooted(desk.session.state, scenery)}
    <span class="muted">Emptied</span>
  {:else if !desk.isPast}
    <span><Button look="primary" onclick={() => openChest(desk, scenery)}>Open</Button></span>
  {/if}
{/if}

<style>
  span :global(button.primary) {
    padding: 0 12px;
  }
</style>
