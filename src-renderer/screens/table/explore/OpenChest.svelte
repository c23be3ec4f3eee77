<script lang="ts">
  import { chestsOf, isLooted } from '#shared/features/spoils/plunder';
  import type { Scenery } from '#shared/grid/battlefield';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { openChest } from './moves';

  /** The Open button for a chest. Other scenery gets no button. */
  const { scenery }: { scenery: Scenery } = $props();
  const session = getSession();
  const table = getTableUi();
  const { visit } = $derived(session.state.exploration);
</script>

{#if visit && chestsOf(visit.level).some(({ id }) => id === scenery.id)}
  {#if isLooted(session.state, scenery)}
    <span class="muted">Emptied</span>
  {:else if !session.isPast}
    <span><Button look="primary" onclick={() => openChest(table, scenery)}>Open</Button></span>
  {/if}
{/if}

<style>
  span :global(button.primary) {
    padding: 0 12px;
  }
</style>
