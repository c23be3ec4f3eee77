<script lang="ts">
  import type { Copies } from '../storage/copies/copies.svelte';

  const { copies }: { copies: Copies } = $props();
  const state = $derived(copies.isSettled ? 'settled' : 'busy');

  $effect(() => {
    document.documentElement.dataset.copies = state;
  });
</script>

{#if copies.held.size > 0}
  <dialog class="card" aria-label="Please wait" closedby="none" {@attach (dialog) => dialog.showModal()}>
    {#each copies.held as [id, doing] (id)}
      <label>
        <span class="clipped">{doing}…</span>
        {#if copies.progress.has(id)}
          <progress value={copies.progress.get(id)?.share}></progress>
        {:else}
          <progress></progress>
        {/if}
      </label>
    {/each}
    <p class="muted">Nothing is lost if Retcon is closed meanwhile.</p>
  </dialog>
{/if}

<style>
  dialog {
    width: 440px;
    margin: auto;
    padding: 20px 24px;
    outline: none;
    color: inherit;
    box-shadow: var(--shadow);
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 30%);
  }
  label {
    display: grid;
    gap: 4px;
    margin-bottom: 12px;
    font: 500 20px var(--title);
  }
  progress {
    width: 100%;
  }
</style>
