<!-- The Table screen, where the game is played: the turn order, the field or scene, the side panel and the bar. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { innerWidth } from 'svelte/reactivity/window';
  import { clamp } from '#shared/util/clamp';
  import { getFocus, getSelection, getSession, getTableUi } from '../../state/contexts';
  import { layout, PANEL_WIDTHS, type PanelName } from '../../state/layout.svelte';
  import Splitter from '../../ui/Splitter.svelte';
  import LatestResult from './bar/LatestResult.svelte';
  import TableBar from './bar/TableBar.svelte';
  import TurnOrder from './fight/TurnOrder.svelte';
  import AbilityList from './panels/AbilityList.svelte';
  import ActionPanel from './panels/ActionPanel.svelte';
  import CastPanel from './panels/CastPanel.svelte';
  import AllAttackPanel from './panels/AllAttackPanel.svelte';
  import StuntPanel from './panels/StuntPanel.svelte';
  import PlayArea from './PlayArea.svelte';
  import SidePanel from './side/SidePanel.svelte';

  /** Each panel's usual share of the window, and the most that it may take, which leaves the map a fifth. */
  const SHARES = { order: { usual: 0.156, most: 0.28 }, side: { usual: 0.234, most: 0.45 } };

  /** `undo` is the shell's own Undo and Redo, for the bar. */
  const { undo }: { undo: Snippet } = $props();
  const session = getSession();
  const focus = getFocus();
  const selection = getSelection();
  const table = getTableUi();
  focus.claim({ reveal: (id) => queueMicrotask(() => selection.select([id])) });
  let side: ReturnType<typeof SidePanel> | undefined = $state();

  const turn = $derived(`${session.state.fight.round} ${session.state.fight.active}`);
  // A form or a question needs the side panel, and so unfolds it for as long as it is open.
  const isSideFolded = $derived(layout.values.side.folded && !table.panel && !session.pending);

  function sizeOf(panel: PanelName): { width: number; least: number; most: number } {
    const whole = innerWidth.current ?? 0;
    const { least } = PANEL_WIDTHS[panel];
    const most = clamp(Math.round(whole * SHARES[panel].most), least, PANEL_WIDTHS[panel].most);
    const wanted = layout.values[panel].width ?? Math.round(whole * SHARES[panel].usual);
    return { width: clamp(wanted, least, most), least, most };
  }

  // A selection or an action left over from the last turn would take the next key pressed.
  $effect(() => {
    void turn;
    untrack(() => {
      if (session.isPast) return;
      selection.select([]);
      if (
        [ActionPanel, AllAttackPanel, AbilityList, CastPanel, StuntPanel].some((panel) => table.isOpen(panel))
      )
        table.close();
    });
  });
</script>

<div class="table column" style:--side-width="{sizeOf('side').width}px">
  <div class="columns">
    {#if !layout.values.order.folded}
      <div class="order rigid stack" style:width="{sizeOf('order').width}px">
        <TurnOrder />
        <Splitter
          label="Width of the turn order"
          edge="right"
          {...sizeOf('order')}
          onresize={(width) => layout.resize('order', width)}
        />
      </div>
    {/if}
    <PlayArea />
    <div class={['side', 'rigid', { folded: isSideFolded }]}>
      <SidePanel bind:this={side} folded={isSideFolded} />
      {#if !isSideFolded}
        <div class="edge">
          <Splitter
            label="Width of the side panel"
            edge="left"
            {...sizeOf('side')}
            onresize={(width) => layout.resize('side', width)}
          />
        </div>
      {/if}
    </div>
  </div>
  {#if !session.isPast}
    <footer class="rigid line-above">
      <TableBar {undo} />
      <LatestResult onexplain={(index) => side?.explain(index)} />
    </footer>
  {/if}
</div>

<style>
  .table {
    height: 100%;
  }
  .columns {
    position: relative;
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .order {
    position: relative;
    grid-template-rows: minmax(0, 1fr);
  }
  /* The side is not positioned, so that a wide form in it can spread over the other columns. */
  .side {
    display: flex;
    width: var(--side-width);
  }
  .folded {
    width: 0;
  }
  .edge {
    position: absolute;
    inset-block: 0;
    right: var(--side-width);
  }
  footer {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) min(var(--side-width), 32%);
    height: var(--bar-height);
  }
</style>
