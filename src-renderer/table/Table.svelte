<script lang="ts">
  import { untrack } from 'svelte';
  import FieldView from '../field/FieldView.svelte';
  import ActionBar from './ActionBar.svelte';
  import { getDesk } from './desk.svelte';
  import Dock from './Dock.svelte';
  import Guide from './Guide.svelte';
  import LineUp from './LineUp.svelte';
  import Log from './Log.svelte';
  import Sheet from './Sheet.svelte';
  import SheetStrip from './SheetStrip.svelte';
  import TurnOrder from './TurnOrder.svelte';

  const desk = getDesk();
  const { session } = desk;
  const field = $derived(session.state.field);
  const turn = $derived(`${session.state.fight.round} ${session.state.fight.active}`);

  // A selection or an action left over from the last turn would take the next key pressed.
  $effect(() => {
    void turn;
    untrack(() => {
      desk.select([]);
      if (desk.panel?.kind === 'action' || desk.panel?.kind === 'abilities') desk.panel = null;
    });
  });
</script>

<div class="table">
  <TurnOrder />
  <div class="middle">
    {#if desk.notice}<p class="notice card" role="alert">{desk.notice}</p>{/if}
    {#if field}
      <FieldView {field} />
      <SheetStrip />
    {:else}
      <LineUp />
      <div class="below">
        {#if desk.focused}<div class="card"><Sheet creature={desk.focused} /></div>{:else}<Guide />{/if}
      </div>
    {/if}
    <ActionBar />
  </div>
  <div class="side">
    <Dock />
    <Log />
  </div>
</div>

<style>
  .table {
    --order-width: clamp(220px, 19vw, 290px);
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / var(--order-width) minmax(0, 1fr) clamp(300px, 25vw, 400px);
    height: 100%;
  }
  .middle,
  .side {
    display: flex;
    flex-direction: column;
  }
  .middle {
    position: relative;
    gap: 8px;
    padding: 12px 14px 10px;
  }
  .side {
    background: var(--panel);
  }
  /* Of a fixed height, so that the creatures above never move under the pointer. */
  .below {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    flex: none;
    height: 208px;
    margin-top: 3px;
  }
  .below .card {
    padding: 8px 14px;
    overflow-y: auto;
  }
  .notice {
    position: absolute;
    inset: 22px 36px auto;
    z-index: 5;
    padding: 8px 14px;
    border-color: var(--accent);
    box-shadow: var(--shadow);
    text-align: center;
  }
</style>
