<script lang="ts">
  import Button from '../ui/Button.svelte';
  import Overlay from '../ui/Overlay.svelte';
  import { getPresenter } from './presenter.svelte';
  import Preview from './Preview.svelte';
  import SetUp from './SetUp.svelte';
  import ShowThings from './ShowThings.svelte';
  import Switches from './Switches.svelte';
  import { wordsFor } from './words';

  const { onclose }: { onclose: () => void } = $props();
  const presenter = getPresenter();
</script>

<Overlay label="Player display" width={1120} {onclose}>
  <header class="row">
    <h2>Player display</h2>
    <p class="grow muted" role="status">
      {wordsFor(presenter).long}
      {#if !presenter.isOpen || presenter.isDark}This is what they would see.{/if}
    </p>
    <Button keys="Escape" onclick={onclose}>Close</Button>
  </header>
  <div class="body scrolls">
    <div class="half stack"><Preview /><Switches /></div>
    <div class="half stack"><ShowThings /><SetUp /></div>
  </div>
</Overlay>

<style>
  header {
    gap: 14px;
    padding: 12px 16px 8px;
  }
  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 310px;
    gap: 18px;
    padding: 4px 16px 16px;
  }
  .half {
    align-content: start;
    gap: 12px;
  }
</style>
