<script lang="ts">
  import { counted } from '#shared/util/text';
  import type { Library } from '../state/library.svelte';
  import Button from '../ui/Button.svelte';
  import CopyAlerts from './CopyAlerts.svelte';

  const { library }: { library: Library } = $props();
  const status = $derived(library.saveStatus);
  const entry = $derived(library.openEntry);
</script>

{#if status.kind === 'failed'}
  <div class="row banner" role="alert">
    <p class="grow">
      <strong>{counted(status.unsaved, 'step is', 'steps are')} not saved.</strong>
      {library.databaseProblem} Play on: Retcon keeps trying for as long as it is open.
    </p>
    {#if entry}<Button once onclick={() => library.transfers.export(entry)}>Export a copy</Button>{/if}
    <Button onclick={() => library.retry()}>Try now</Button>
  </div>
{:else if library.databaseProblem}
  <div class="row banner" role="alert">
    <p class="grow">
      {#if entry}
        <strong>The database is not being written.</strong>
        {library.databaseProblem}
        {library.copies.problem ? 'Retcon keeps trying.' : 'Play on: every step goes to the second copy.'}
      {:else}
        <strong>The database cannot be used.</strong>
        {library.databaseProblem} Your campaigns come back by themselves once that is fixed.
      {/if}
    </p>
    <Button onclick={() => library.copies.showFolder('data')}>Show the folder</Button>
    <Button onclick={() => library.retry()}>Try now</Button>
  </div>
{/if}
<CopyAlerts copies={library.copies} shownCause={library.databaseProblem} />
{#if library.session?.game.journal.readOnly}
  <div class="row banner" role="alert"><p>{library.session.game.journal.readOnly}</p></div>
{/if}
{#if library.problem}
  <div class="row banner" role="alert">
    <p class="grow">{library.problem}</p>
    <Button onclick={() => (library.problem = null)}>Dismiss</Button>
  </div>
{/if}
{#if library.transfers.exported}
  <p class="card exported" role="status">{library.transfers.exported} is exported.</p>
{/if}

<style>
  .exported {
    position: fixed;
    top: 58px;
    right: 16px;
    z-index: 50;
    padding: 8px 14px;
    border-color: var(--good);
    pointer-events: none;
  }
</style>
