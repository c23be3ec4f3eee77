<script lang="ts">
  import { untrack } from 'svelte';
  import type { CampaignEntry } from '#shared/ipc/mirror';
  import { counted } from '#shared/util/text';
  import type { BackupStore } from '../../storage/copies/backups.svelte';
  import { MOMENT, REASONS, steps } from '../../storage/copies/wording';
  import Button from '../../ui/Button.svelte';

  const { store, entry, isLost }: { store: BackupStore; entry: CampaignEntry; isLost: boolean } = $props();
  const backups = $derived(store.all.find((of) => of.entry.id === entry.id)?.backups ?? []);
  let isShowing = $state(untrack(() => isLost));
  let isBackingUp = $state(false);

  async function backUp(): Promise<void> {
    isBackingUp = true;
    if (await store.backUp(entry)) isShowing = true;
    isBackingUp = false;
  }
</script>

<div class="card" role="group" aria-label="Backups of {entry.name}">
  <div class="row">
    <p class="grow clipped">
      <strong>{entry.name}</strong>
      {#if isLost}<span class="problem">· both copies are gone</span>{/if}
      <span class="muted">
        {#if entry.archived}· archived{/if}
        · {backups[0] ? `last backed up ${MOMENT.format(backups[0].at)}` : 'no backup yet'}
      </span>
    </p>
    {#if backups.length > 0}
      <Button look="quiet" aria-expanded={isShowing} onclick={() => (isShowing = !isShowing)}>
        {isShowing ? 'Hide' : 'Show'}
        {counted(backups.length, 'backup')}
      </Button>
    {/if}
    {#if !isLost}
      <Button once disabled={isBackingUp} onclick={backUp}>
        {isBackingUp ? 'Backing up…' : 'Back up now'}
      </Button>
    {/if}
  </div>
  {#if isShowing}
    <ul>
      {#each backups as { at, records, reason } (at)}
        <li>
          <span>{MOMENT.format(at)}</span>
          <span>{steps(records)}</span>
          <span class="muted">{REASONS[reason]}</span>
          <Button once onclick={() => store.restore(entry, at)}>Restore</Button>
        </li>
      {/each}
    </ul>
    {#if !isLost}<p class="muted note line-above">
        A restore first backs up what is there, so it can be taken back.
      </p>{/if}
  {/if}
</div>

<style>
  .card {
    margin-bottom: 8px;
    padding: 8px 18px;
  }
  ul {
    margin-top: 8px;
  }
  li {
    display: grid;
    grid-template-columns: 220px 160px 1fr auto;
    align-items: center;
    padding: 4px 0;
    border-top: 1px solid var(--line);
  }
  .note {
    padding: 8px 0 2px;
  }
</style>
