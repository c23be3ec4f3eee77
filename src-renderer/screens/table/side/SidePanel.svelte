<!--
  The Table's right-hand panel. The head of the stat block and any open form stay at the top, and the tab that is up
  fills the rest.
-->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { sectionsOf } from '#shared/rules/sheet-sections';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import { layout, SIDE_TABS } from '../../../state/layout.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Tabs from '../../../ui/Tabs.svelte';
  import Contests from '../../../widgets/rulings/Contests.svelte';
  import ActionChips from '../block/ActionChips.svelte';
  import BlockBody from '../block/BlockBody.svelte';
  import BlockHead from '../block/BlockHead.svelte';
  import SceneryHead from '../block/SceneryHead.svelte';
  import Dock from '../Dock.svelte';
  import { isFightAtHand } from '../explore/party-location';
  import Guide from '../fight/Guide.svelte';
  import Log from '../log/Log.svelte';
  import { getStaging } from '../scenes/staging.svelte';
  import SpoilsNotice from '../spoils/SpoilsNotice.svelte';
  import NotesTab from './NotesTab.svelte';
  import { encounterNotesOf } from './room-notes';
  import RoomTab from './RoomTab.svelte';

  const { folded }: { folded: boolean } = $props();
  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  const staging = getStaging();
  let log: ReturnType<typeof Log> | undefined = $state();

  const tab = $derived(layout.values.tab);
  const isBusy = $derived(table.panel !== null || (session.pending !== null && !session.isPast));
  const scenery = $derived(
    selection.creatures.length === 0 && !selection.isAimedAt ? selection.scenery[0] : undefined,
  );
  const creature = $derived(scenery ? undefined : table.shown);
  const sections = $derived(creature ? sectionsOf(session.system, creature, session.state.house) : []);
  /** Each creature's block opens at its top, however far down the last one was read. */
  const blockOf = $derived(tab === 'block' ? creature?.id : undefined);
  const isExploring = $derived(session.state.exploration.visit !== null && !isFightAtHand(session.state));
  const isGuided = $derived(
    !creature &&
      !scenery &&
      !isBusy &&
      !session.isPast &&
      !isExploring &&
      session.stage !== 'fighting' &&
      !staging.shownScene(table),
  );

  // With nobody to show, the block's tab gives way to the room's, and takes its place back once there is somebody.
  const prefersRoom = $derived(!creature && (isExploring || encounterNotesOf(session) !== undefined));
  $effect(() => {
    const [from, to] = prefersRoom ? (['block', 'room'] as const) : (['room', 'block'] as const);
    untrack(() => tab === from && layout.set({ tab: to }));
  });

  $effect(() => {
    table.reader.isAtHand = true;
    return () => void (table.reader.isAtHand = false);
  });

  /** Shows a step in the log, with its arithmetic. */
  export async function explain(index: number): Promise<void> {
    layout.show('log');
    await tick();
    log?.explain(index);
  }
</script>

<aside class="column small" aria-label="Side panel" hidden={folded}>
  <!-- An open form keeps the focus, so that the DM can look at another tab and type on. -->
  <div class="tabs rigid" role="presentation" onmousedown={(event) => isBusy && event.preventDefault()}>
    <Tabs label="Side panel" tabs={SIDE_TABS} bind:value={() => tab, (chosen) => layout.show(chosen)}>
      {#snippet badge(each)}
        {#if each === 'log' && session.contests.length > 0}
          <span class="chip accent" title="Contested, to settle">
            <Icon name="flag" size="11" />{session.contests.length}<span class="spoken">contested</span>
          </span>
        {/if}
      {/snippet}
    </Tabs>
  </div>
  <SpoilsNotice />
  {#if !folded}
    {#if creature}
      <section class="top stack scrolls" aria-label="Stat block of {creature.name}">
        <BlockHead {creature} {sections} />
        {#if tab !== 'block' && !isBusy && !session.isPast}<ActionChips {creature} withOwn />{/if}
      </section>
    {:else if scenery}
      <section class="top stack" aria-label="Selected scenery"><SceneryHead {scenery} /></section>
    {:else if isGuided && tab !== 'notes'}
      <div class="top guide scrolls"><Guide /></div>
    {/if}
    <Dock />
    <div class={['tab', 'column', tab]} role="tabpanel" aria-label={SIDE_TABS[tab]}>
      {#if tab === 'log'}
        {#if !isBusy}<div class="contests scrolls rigid"><Contests /></div>{/if}
        <Log bind:this={log} />
      {:else}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
        <div
          class="page-of-tab scrolls"
          tabindex="0"
          {@attach (page) => void (blockOf && page.scrollTo(0, 0))}
        >
          <div class="stack">
            {#if tab === 'room'}<RoomTab />
            {:else if tab === 'notes'}<NotesTab />
            {:else if creature}<BlockBody {creature} {sections} />
            {:else if !isBusy}<p class="muted">Click a creature to see its stat block.</p>{/if}
          </div>
        </div>
      {/if}
    </div>
  {/if}
</aside>

<style>
  aside {
    flex: 1;
    min-width: 0;
    background: var(--panel);
  }
  aside[hidden] {
    display: none;
  }
  .tabs {
    font-size: 13px;
  }
  .tabs :global([role='tablist']) {
    gap: 14px;
    padding-inline: 12px;
    white-space: nowrap;
  }
  .chip {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 2px;
  }
  .top {
    flex: none;
    gap: 5px;
    max-height: 45%;
    padding: 5px 12px 2px;
  }
  .guide {
    max-height: 62%;
    padding-block: 10px;
  }
  /* An open form comes first. The block may go under it entirely, but any other tab was brought up to be read. */
  .tab {
    flex: 1 1 0;
    min-height: 84px;
  }
  .notes,
  .room {
    min-height: 30%;
  }
  .block {
    min-height: 0;
    overflow: hidden;
  }
  .page-of-tab {
    outline-offset: -2px;
  }
  .page-of-tab > div {
    gap: 12px;
    padding: 8px 12px 12px;
  }
  .block .page-of-tab > div {
    padding-top: 2px;
  }
  .contests {
    max-height: 50%;
  }
</style>
