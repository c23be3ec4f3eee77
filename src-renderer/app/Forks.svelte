<script lang="ts">
  import type { CampaignEntry } from '#shared/ipc/mirror';
  import type { Library } from '../state/library.svelte';
  import { MOMENT, steps } from '../storage/copies/wording';
  import Button from '../ui/Button.svelte';
  import Overlay from '../ui/Overlay.svelte';
  import { endingOf, forksIn, goOnWith, keepBoth } from './forks';

  const { library }: { library: Library } = $props();
  const forks = $derived(forksIn(library.campaigns));
</script>

{#if forks}
  {const { own, fork, shared } = $derived(forks)}
  {#snippet side(entry: CampaignEntry, title: string)}
    <section class="card column" aria-label={title}>
      <h3 class="caption">{title}</h3>
      {#await endingOf(entry, shared) then last}
        {#if last}
          <p class="count">{steps(last.seq)}</p>
          <p>{steps(Math.max(0, last.seq - shared))} of its own</p>
          <p class="muted">Last played {MOMENT.format(last.at)}, ending with:</p>
          <ul>
            {#each last.latest as title, at (at)}<li class="clipped">{title}</li>{/each}
          </ul>
        {/if}
      {/await}
      <Button once onclick={() => goOnWith(library, forks, entry)}>Go on with this one</Button>
    </section>
  {/snippet}
  <Overlay label="Two copies differ" width={680}>
    <div class="body breaks">
      <h2>The two copies of {own.name} differ</h2>
      <p>
        They share {steps(shared)}, and then each was played on. Both are kept: the one that you do not choose
        goes to Archived, on the Campaigns screen. The backups made so far stay with the one in the database.
      </p>
      <div class="sides">
        {@render side(own, 'In the database')}
        {@render side(fork, 'In the second copy')}
      </div>
      <div class="row">
        <p class="grow muted">Unsure? Keep both on the shelf, and look at each.</p>
        <Button once onclick={() => keepBoth(library, forks)}>Keep both</Button>
      </div>
    </div>
  </Overlay>
{/if}

<style>
  .body {
    display: grid;
    gap: 12px;
    padding: 18px;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 12px;
  }
  section {
    gap: 4px;
    padding: 14px;
    background: var(--ground);
  }
  ul {
    flex: 1;
    padding-left: 10px;
    border-left: 2px solid var(--line);
  }
  .count {
    font: 500 24px var(--title);
  }
  section > :global(button) {
    margin-top: 8px;
  }
</style>
