<script lang="ts">
  import type { Transfer } from '../storage/transfer/transfers.svelte';
  import Button from '../ui/Button.svelte';
  import Overlay from '../ui/Overlay.svelte';

  const { transfer }: { transfer: Transfer } = $props();

  function onkeydowncapture(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    transfer.cancel();
  }
</script>

<svelte:window {onkeydowncapture} />

<!-- The overlay gets no `onclose`, so that a stray click cannot throw away minutes of work. -->
<Overlay label={transfer.title} width={520}>
  <div class="body column">
    <h2 class="clipped">{transfer.title}</h2>
    <p class="muted">{transfer.note}</p>
    <div class="row">
      <progress class="grow" aria-label="Done so far" value={transfer.share}></progress>
      <span aria-hidden="true">{Math.min(100, Math.floor(transfer.share * 100))}%</span>
      <Button keys="Escape" onclick={transfer.cancel}>Cancel</Button>
    </div>
  </div>
</Overlay>

<style>
  .body {
    gap: 10px;
    padding: 16px;
  }
  span {
    width: 5ch;
  }
</style>
