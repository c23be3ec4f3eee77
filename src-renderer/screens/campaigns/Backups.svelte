<script lang="ts">
  import type { Library } from '../../state/library.svelte';
  import Button from '../../ui/Button.svelte';
  import BackupsOf from './BackupsOf.svelte';

  const { library }: { library: Library } = $props();
  const copies = $derived(library.copies);
  // While the database cannot be read, a campaign that is missing from the list may not really be lost.
  const lost = $derived(library.databaseProblem ? [] : copies.backups.lostFrom(library.campaigns));

  $effect(() => void copies.backups.refresh());
</script>

{#if library.campaigns.length + lost.length > 0}
  <section aria-label="Backups">
    <div class="row heading">
      <h2 class="caption grow">Backups</h2>
      <Button look="quiet" onclick={() => copies.showFolder('backups')}>Show the folder</Button>
    </div>
    {#each [...lost, ...library.campaigns] as entry (entry.id)}
      <BackupsOf store={copies.backups} {entry} isLost={lost.includes(entry)} />
    {/each}
  </section>
{/if}

<style>
  .heading {
    margin: 18px 0 4px;
  }
</style>
