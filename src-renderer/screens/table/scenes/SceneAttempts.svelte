<script lang="ts">
  import type { Try } from '#shared/model/scene';
  import { counted } from '#shared/util/text';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { KEYS } from '../controls/keys';
  import FightPanel from './FightPanel.svelte';

  const { tries }: { tries: readonly Try[] } = $props();
  const session = getSession();
  const table = getTableUi();
  const won = $derived(tries.filter(({ success }) => success).length);
</script>

<section class="line-above" aria-label="Tried so far">
  <div class="row">
    <h3 class="caption grow">Tried so far</h3>
    {#if tries.length > 0}
      <span>{counted(won, 'success', 'successes')} · {counted(tries.length - won, 'failure')}</span>
    {/if}
  </div>
  <ol>
    {#each tries.toReversed() as { text, aside, success, secret }, at (tries.length - at)}
      <li class="row">
        <span class={['rigid', 'mark', { success }]}></span>
        <span class="grow">{text}</span>
        {#if secret}<span class="chip">Secret</span>{/if}
        <small class="muted">{aside}</small>
      </li>
    {:else}
      <li class="muted">Nothing yet. Every check that succeeds or fails in this scene is counted here.</li>
    {/each}
  </ol>
</section>
{#if tries.at(-1)?.provokes && !session.isPast}
  <div class="row offer" role="status">
    <span class="grow">The threat has failed. Does it come to blows?</span>
    <Button keys={KEYS.onward} onclick={() => table.open(FightPanel)}>To a fight</Button>
  </div>
{/if}

<style>
  section {
    display: grid;
    gap: 4px;
    padding-top: 8px;
    font-size: 13px;
  }
  li {
    padding-block: 1px;
  }
  .mark {
    width: 9px;
    height: 9px;
    border: 2px solid var(--foes);
    border-radius: 50%;
  }
  .success {
    border-color: var(--good);
    background: var(--good);
  }
  .offer {
    position: sticky;
    bottom: -4px;
    background: var(--card);
    padding: 3px 3px 3px 10px;
    border: 1px solid var(--foes);
    border-radius: 9px;
  }
</style>
