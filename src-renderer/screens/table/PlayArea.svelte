<script lang="ts">
  import { getSelection, getSession, getTableUi } from '../../state/contexts';
  import FieldView from './field/FieldView.svelte';
  import ActionBar from './fight/ActionBar.svelte';
  import Guide from './fight/Guide.svelte';
  import LineUp from './fight/LineUp.svelte';
  import RoundTrack from './fight/RoundTrack.svelte';
  import Sheet from './fight/Sheet.svelte';
  import SheetPanel from './fight/SheetPanel.svelte';
  import SheetStrip from './fight/SheetStrip.svelte';
  import TurnOrder from './fight/TurnOrder.svelte';
  import PastBar from './PastBar.svelte';
  import SceneView from './scenes/SceneView.svelte';
  import { getStaging } from './scenes/staging.svelte';
  import WhyPanel from './WhyPanel.svelte';

  /**
   * The turn order and the field, as two columns of the parent's grid. `undocked` means that there is no dock
   * for panels.
   */
  const { undocked = false }: { undocked?: boolean } = $props();
  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();
  const staging = getStaging();
  const field = $derived(session.state.field);
  const scene = $derived(staging.shownScene(table));
  const wholeSheet = $derived(!(field || scene) || (undocked && table.isOpen(SheetPanel)));
</script>

<TurnOrder />
<div class={['column', 'middle', { past: session.isPast }]}>
  {#if !scene}<RoundTrack />{/if}
  {#if scene}
    <SceneView {scene} />
    {#if selection.focused}<SheetStrip />{/if}
  {:else if field}
    <FieldView {field} />
    <SheetStrip />
  {:else}
    <LineUp />
  {/if}
  {#if wholeSheet}
    <div class="below rigid">
      {#if selection.focused}<div class="card scrolls">
          <Sheet creature={selection.focused} />
        </div>{:else if !session.isPast}<Guide />{/if}
    </div>
  {/if}
  {#if session.isPast}<PastBar />{:else}<ActionBar />{/if}
  <WhyPanel />
</div>

<style>
  .middle {
    position: relative;
    gap: 8px;
    padding: 12px 14px 10px;
  }
  .past::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 3;
    border: 2px dashed var(--accent);
    pointer-events: none;
  }
  /* The sheet has a fixed height, so that the creatures above it never move under the pointer. */
  .below {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 208px;
    margin-top: 3px;
  }
  .below .card {
    padding: 8px 14px;
  }
</style>
