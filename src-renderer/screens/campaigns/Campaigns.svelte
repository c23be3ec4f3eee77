<!-- The Campaigns screen, where the DM creates, opens, imports and backs up campaigns, or tries a sample. -->
<script lang="ts">
  import { SYSTEMS } from '#shared/systems/registry';
  import logo from '../../../build/icon.svg';
  import type { Library } from '../../state/library.svelte';
  import { tour } from '../../state/tour.svelte';
  import Button from '../../ui/Button.svelte';
  import Backups from './Backups.svelte';
  import CampaignRow from './CampaignRow.svelte';
  import NewCampaign from './NewCampaign.svelte';
  import SampleCard from './SampleCard.svelte';

  let {
    library,
    creating = $bindable(),
    onopened,
  }: { library: Library; creating: boolean; onopened: () => void } = $props();

  const current = $derived(library.campaigns.filter(({ archived }) => !archived));
  const archived = $derived(library.campaigns.filter((entry) => entry.archived));
  const hasLost = $derived(library.copies.backups.lostFrom(library.campaigns).length > 0);
  const isUnreadable = $derived(library.databaseProblem !== null);
  const firstRun = $derived(library.campaigns.length === 0 && !hasLost && !isUnreadable);

  function ondrop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) event.preventDefault();
    for (const file of files) void window.retcon.transfer.drop(file);
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} {ondrop} />

<div class="page">
  {#if creating}
    <NewCampaign {library} oncreated={onopened} oncancel={() => (creating = false)} />
  {:else}
    {#if firstRun}
      <div class="welcome">
        <img src={logo} alt="" width="96" height="96" />
        <h2>Run the fight. Take back anything.</h2>
        <p class="muted">
          Retcon keeps the turns, works the rules and shows its arithmetic. Every step is saved as you play,
          and every step can be undone, even next week.
        </p>
        <Button once look="primary" onclick={async () => (await tour.start(library)) && onopened()}>
          Take the tour: six steps in a sample fight
        </Button>
      </div>
    {/if}
    <div class="row heading">
      <h2 class="caption grow">Your campaigns</h2>
      <Button once onclick={() => window.retcon.transfer.choose()}>Import a file</Button>
      <Button look={firstRun ? 'plain' : 'primary'} keys="$mod+N" onclick={() => (creating = true)}>
        New campaign
      </Button>
    </div>
    <ul>
      {#each current as entry (entry.id)}
        <CampaignRow {library} {entry} {onopened} />
      {:else}
        <li class="none muted">
          {#if isUnreadable}They cannot be listed just now.
          {:else if hasLost}None is left, but there are backups. Restore one below.
          {:else}None yet. Start one of your own, or try a sample below.{/if}
        </li>
      {/each}
    </ul>

    {#if archived.length > 0}
      <h2 class="caption heading">Archived</h2>
      <ul>
        {#each archived as entry (entry.id)}<CampaignRow {library} {entry} {onopened} />{/each}
      </ul>
    {/if}

    <Backups {library} />

    <h2 class="caption heading">Something to try</h2>
    {#each SYSTEMS as system (system.id)}
      <SampleCard
        {system}
        onplay={async (sample) => (await tour.playSample(library, sample)) && onopened()}
      />
    {/each}
  {/if}
</div>

<style>
  .welcome {
    display: grid;
    justify-items: center;
    gap: 10px;
    padding: 16px 0 18px;
    text-align: center;
  }
  .welcome h2 {
    font-size: 36px;
  }
  .welcome p {
    max-width: 560px;
    font-size: 15px;
  }
  .heading {
    margin-bottom: 10px;
  }
  h2.heading {
    margin-top: 26px;
  }
  .none {
    padding: 18px;
    border: 1px dashed var(--edge);
    border-radius: 9px;
  }
</style>
