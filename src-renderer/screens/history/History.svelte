<!-- The History screen: every step played, the rulings book, and recaps of a game night or fight. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { getReview, getSession } from '../../state/contexts';
  import { TABS } from '../../state/review/browser.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import TurnOrder from '../table/fight/TurnOrder.svelte';
  import PlayArea from '../table/PlayArea.svelte';
  import LoadingStatus from './LoadingStatus.svelte';
  import PastBlock from './PastBlock.svelte';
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

  /** The recap draws the tabs afresh, which would drop the keyboard's focus. */
  async function choose(tab: keyof typeof TABS): Promise<void> {
    const hadFocus = document.activeElement?.role === 'tab';
    browser.tab = tab;
    await tick();
    if (hadFocus) document.querySelector<HTMLElement>('[role=tab][aria-selected=true]')?.focus();
  }
</script>

{#snippet tabs()}
  <Tabs label="History" look="heading" tabs={TABS} bind:value={() => browser.tab, choose}>
    {#snippet badge(tab)}
      {#if tab === 'rulings' && session.contests.length > 0}<span class="chip">
          {session.contests.length} open
        </span>{/if}
    {/snippet}
  </Tabs>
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
    <TurnOrder />
    <PlayArea><PastBlock /></PlayArea>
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
  .chip {
    color: var(--text);
    font-family: var(--body);
    vertical-align: 2px;
  }
</style>
