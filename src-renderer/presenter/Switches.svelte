<script lang="ts">
  import Button from '../ui/Button.svelte';
  import { DISPLAY_KEYS } from './keys';
  import { getPresenter } from './presenter.svelte';

  const presenter = getPresenter();
</script>

<div class="row wrap">
  {#if presenter.isOpen}
    <Button
      look={presenter.isDark ? 'primary' : 'plain'}
      keys={DISPLAY_KEYS.blank}
      onclick={() => presenter.run('display-blank')}
    >
      {presenter.isDark ? 'Go live' : 'Blank'}
    </Button>
    <Button
      keys={DISPLAY_KEYS.hold}
      disabled={presenter.isBlank}
      onclick={() => presenter.run('display-hold')}
    >
      {presenter.isHolding ? 'Let go' : 'Hold'}
    </Button>
  {/if}
  {#if presenter.canShowPlayers}
    <Button onclick={() => presenter.showPlayers()}>Show the players</Button>
  {/if}
  {#if presenter.exhibit}<Button onclick={() => presenter.takeDown()}>Take it down</Button>{/if}
  <Button
    look={presenter.status.at === 'closed' ? 'primary' : 'plain'}
    keys={DISPLAY_KEYS.open}
    onclick={() => presenter.run('display')}
  >
    {presenter.status.at === 'closed' ? 'Open the display' : 'Close the display'}
  </Button>
</div>

<style>
  .row {
    gap: 6px;
  }
  .row > :global(button) {
    flex: 1 0 auto;
  }
</style>
