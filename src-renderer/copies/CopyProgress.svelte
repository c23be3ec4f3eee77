<script lang="ts">
  import type { Copies } from './copies.svelte';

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
{:else if copies.progress.size > 0}
  <aside class="card" aria-label="Second copy">
    {#each copies.progress as [id, { name, share }] (id)}
      <label>
        <span class="clipped">Writing the second copy of {name}</span>
        <progress value={share}></progress>
      </label>
    {/each}
  </aside>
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
  dialog label {
    margin-bottom: 12px;
    font: 500 20px var(--title);
  }
  aside {
    position: fixed;
    top: 56px;
    right: 12px;
    z-index: 9;
    width: 280px;
    padding: 8px 12px;
    pointer-events: none;
  }
  label {
    display: grid;
    gap: 4px;
  }
  progress {
    width: 100%;
  }
</style>
