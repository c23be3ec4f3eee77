<script lang="ts">
  import { getReview, getTableUi } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import { stepEntries } from './step-menu';

  const { index }: { index: number } = $props();
  const table = getTableUi();
  const review = getReview();
</script>

{#if index > 0}
  <div class="row smaller wrap" role="toolbar" aria-label="Step {index + 1}">
    {#each stepEntries(table, review, index) as { label, keys, help, run }, place (place)}
      <Button look={keys ? 'plain' : 'quiet'} {keys} title={help} onclick={run}>{label}</Button>
    {/each}
  </div>
{/if}

<style>
  div {
    gap: 4px;
    padding-bottom: 7px;
  }
  div :global(button) {
    height: 25px;
    padding-inline: 7px;
  }
</style>
