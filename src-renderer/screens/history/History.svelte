<!-- The History screen: every step played, the rulings book, and recaps of a game night or fight. -->
<script lang="ts">
  import { getReview, getSession } from '../../state/contexts';
  import { TABS } from '../../state/review/browser.svelte';
  import PlayArea from '../table/PlayArea.svelte';
  import LoadingStatus from './LoadingStatus.svelte';
  import Recap from './Recap.svelte';
  import RulingsBook from './RulingsBook.svelte';
  import StepFilters from './StepFilters.svelte';
  import StepList from './StepList.svelte';

  const { name, onleave }: { name: string; onleave: () => void } = $props();
  const session = getSession();
  const review = getReview();
  const { browser } = review;

  void session.earlier.read();

  // After a rewind the session is in the present, so go back to the Table.
  $effect(() => {
    if (!session.isPast) onleave();
  });
</script>

{#snippet tabs()}
  <div class="row tabs rigid line-below" role="tablist" aria-label="History">
    {#each Object.entries(TABS) as [tab, label] (tab)}
      <button
        role="tab"
        aria-selected={browser.tab === tab}
        onclick={() => (browser.tab = tab as keyof typeof TABS)}
      >
        {label}
        {#if tab === 'rulings' && session.contests.length > 0}<span class="chip">
            {session.contests.length} open
          </span>{/if}
      </button>
    {/each}
  </div>
  <LoadingStatus />
{/snippet}

<div class="history">
  {#if browser.tab === 'recap'}
    <Recap {name} {tabs} />
  {:else}
    <div class="list column">
      {@render tabs()}
      {#if browser.tab === 'steps'}<StepFilters /><StepList />{:else}<RulingsBook />{/if}
    </div>
    <PlayArea undocked />
  {/if}
</div>

<style>
  .history {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(340px, 33vw, 560px) clamp(200px, 17vw, 280px) minmax(0, 1fr);
    height: 100%;
  }
  .list {
    border-right: 1px solid var(--line);
  }
  .tabs {
    gap: 18px;
    padding: 0 14px;
  }
  button {
    padding: 10px 0 7px;
    border-bottom: 2px solid transparent;
    color: var(--muted);
    font: 500 17px var(--title);
    outline-offset: -2px;
  }
  [aria-selected='true'] {
    border-color: var(--accent);
    color: var(--text);
  }
  .chip {
    color: var(--text);
    font-family: var(--body);
    vertical-align: 2px;
  }
</style>
