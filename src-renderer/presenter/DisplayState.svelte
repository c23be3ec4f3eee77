<script lang="ts">
  import Button from '../ui/Button.svelte';
  import { DISPLAY_KEYS } from './keys';
  import Miniature from './Miniature.svelte';
  import { getPresenter } from './presenter.svelte';
  import Switches from './Switches.svelte';
  import { wordsFor } from './words';

  const THUMBNAIL_WIDTH = 288;
  const PINNED_WIDTH = 224;

  const presenter = getPresenter();
  const { short, long, tone } = $derived(wordsFor(presenter));
  let isPointedAt = $state(false);
</script>

<div
  class="state row rigid"
  role="group"
  aria-label="Player display"
  onpointerleave={() => (isPointedAt = false)}
>
  <button
    class={['row', 'words', tone]}
    data-testid="display-state"
    onpointerenter={() => (isPointedAt = true)}
    onclick={() => ((isPointedAt = false), presenter.run('display-preview'))}
  >
    TV: {short}
  </button>
  {#if presenter.isOpen && presenter.canShowPlayers && presenter.reason !== 'prep'}
    <Button data-wide onclick={() => presenter.showPlayers()}>Show the players</Button>
  {/if}
  {#if isPointedAt && !presenter.isPreviewing}
    <div class="card raised thumbnail small" data-testid="display-thumbnail">
      {#if presenter.isOpen}<Miniature showing={presenter.onTv} width={THUMBNAIL_WIDTH} />{/if}
      <p class="muted">{long}</p>
      <Switches />
      <Button look="quiet" keys={DISPLAY_KEYS.preview} onclick={() => presenter.run('display-preview')}>
        Preview and show things
      </Button>
    </div>
  {:else if presenter.isOpen && presenter.settings.values.pinned && !presenter.isPreviewing}
    <div class="card raised pinned"><Miniature showing={presenter.onTv} width={PINNED_WIDTH} /></div>
  {/if}
</div>

<style>
  .state {
    position: relative;
    align-self: stretch;
  }
  .words {
    gap: 6px;
    height: 32px;
    white-space: nowrap;
  }
  .words::before {
    content: '';
    width: 9px;
    height: 9px;
    border: 1.5px solid;
    border-radius: 50%;
  }
  .off {
    color: var(--muted);
  }
  .live {
    color: var(--good);
  }
  .held {
    color: var(--accent);
  }
  .trouble {
    color: var(--foes);
  }
  .live::before,
  .held::before {
    background: currentColor;
  }
  .thumbnail {
    position: absolute;
    top: 100%;
    right: -40px;
    z-index: 9;
    display: grid;
    grid-template-columns: 288px;
    gap: 8px;
    padding: 6px;
  }
  /* The pinned thumbnail covers only the end of the side panel. */
  .pinned {
    position: fixed;
    right: 14px;
    bottom: calc(var(--bar-height) + 8px);
    z-index: 7;
    padding: 2px;
    pointer-events: none;
  }
  p {
    padding-inline: 4px;
  }
</style>
