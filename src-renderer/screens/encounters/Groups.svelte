<script lang="ts">
  import type { FoeGroup } from '#shared/prep/encounters/model';
  import GroupCard from './GroupCard.svelte';

  const { groups }: { groups: readonly FoeGroup[] } = $props();
</script>

{#if groups.length > 0}
  <ul class="stack">
    {#each groups as group (group.id)}<GroupCard {group} />{/each}
  </ul>
{/if}

<style>
  ul {
    gap: 4px;
  }
</style>
