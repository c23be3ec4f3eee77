<script lang="ts">
  import type { Copies } from '../storage/copies/copies.svelte';
  import Button from '../ui/Button.svelte';

  /** `shownCause` is already in a banner above. A full disk stops both copies, and needs only one banner. */
  const { copies, shownCause }: { copies: Copies; shownCause: string | null } = $props();
</script>

{#if copies.problem && !(shownCause && copies.problem.startsWith(shownCause))}
  <div class="row banner" role="alert">
    <p class="grow breaks">
      <strong>The second copy is not being written.</strong>
      {copies.problem} Play on: it catches up by itself once that is mended.
    </p>
    <Button onclick={() => copies.showFolder('data')}>Show the folder</Button>
    <Button onclick={() => copies.retry()}>Try again</Button>
  </div>
{/if}
{#each copies.progress as [id, { name, share }] (id)}
  {#if !copies.held.has(id)}
    <label class="row line-below">
      <span class="grow clipped muted">Bringing both copies of {name} up to date. Play on meanwhile.</span>
      <progress value={share}></progress>
    </label>
  {/if}
{/each}
{#each copies.notices as notice (notice)}
  <div class={['row', 'banner', { mild: !notice.isFailure }]} role="alert">
    <p class="grow breaks">{notice.text}</p>
    {#if notice.setAside}<Button onclick={() => copies.showFolder('setAside')}>Show the folder</Button>{/if}
    <Button onclick={() => copies.dismiss(notice)}>Dismiss</Button>
  </div>
{/each}

<style>
  label {
    padding: 4px 16px;
  }
  progress {
    width: 280px;
  }
</style>
