<script lang="ts">
  import { VList, type VListHandle } from 'virtua/svelte';
  import type { Line } from '#shared/history/search';
  import { roundName } from '#shared/model/fight';
  import { getReview } from '../../state/contexts';
  import { dayOf } from '../../state/review/browser.svelte';
  import Button from '../../ui/Button.svelte';
  import StepLine from './StepLine.svelte';

  const review = getReview();
  const { browser, replay } = review;
  let list: VListHandle | undefined = $state();

  const keyOf = (line: Line, at: number): string =>
    line.kind === 'discarded' ? `${line.step.id} ${at}` : `${line.kind} ${line.entry.step.id}`;

  $effect(() => {
    const { count } = replay;
    const at = browser.lines.findLastIndex(({ entry, kind }) => entry.index < count && kind === 'step');
    list?.scrollToIndex(Math.max(0, at), { align: 'nearest' });
  });
</script>

<section aria-label="Steps">
  {#if browser.lines.length === 0}
    <p class="muted">No step matches. <Button onclick={() => browser.clear()}>Clear the filters</Button></p>
  {:else}
    <VList bind:this={list} data={browser.lines} getKey={keyOf} itemSize={44} tabindex={0}>
      {#snippet children(line: Line)}
        {const { night, at, fight, round } = $derived(line.entry)}
        {#if line.kind === 'night'}<h2>Game night {night} <small class="muted">{dayOf(at)}</small></h2>
        {:else if line.kind === 'fight'}<h3 class="accent">Fight {fight}</h3>
        {:else if line.kind === 'round'}<h4 class="caption line-below">{roundName(round ?? 0)}</h4>
        {:else}<StepLine {line} />{/if}
      {/snippet}
    </VList>
  {/if}
</section>

<style>
  section {
    flex: 1;
    min-height: 0;
  }
  p {
    display: grid;
    justify-items: center;
    gap: 10px;
    padding: 30px;
  }
  h2,
  h3,
  h4 {
    padding: 12px 14px 3px;
  }
  h3 {
    padding-top: 6px;
    font: 500 17px var(--title);
  }
  small {
    margin-left: 6px;
    font: 12px var(--body);
  }
</style>
