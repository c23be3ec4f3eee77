<script lang="ts">
  import { getDesk } from '../../state/table-ui.svelte';
  import FieldView from './field/FieldView.svelte';
  import ActionBar from './fight/ActionBar.svelte';
  import Guide from './fight/Guide.svelte';
  import LineUp from './fight/LineUp.svelte';
  import RoundTrack from './fight/RoundTrack.svelte';
  import Sheet from './fight/Sheet.svelte';
  import SheetStrip from './fight/SheetStrip.svelte';
  import TurnOrder from './fight/TurnOrder.svelte';
  import PastBar from './PastBar.svelte';
  import SceneView from './scenes/SceneView.svelte';
  import { shownScene } from './scenes/staging.svelte';
  import Why from './Why.svelte';

  /** The turn order and the field, now or in the past, as two columns of a grid. `undocked` says that no panels stand beside it. */
  const { undocked = false }: { undocked?: boolean } = $props();
  const desk = getDesk();
  const field = $derived(desk.session.state.field);
  const scene = $derived(shownScene(desk));
  const wholeSheet = $derived(!(field || scene) || (undocked && desk.panel?.kind === 'sheet'));
</script>

<TurnOrder />
<div class={['middle', { past: desk.isPast }]}>
  {#if !scene}<RoundTrack />{/if}
  {#if scene}
    <SceneView {scene} />
    {#if desk.focused}<SheetStrip />{/if}
  {:else if field}
    <FieldView {field} />
    <SheetStrip />
  {:else}
    <LineUp />
  {/if}
  {#if wholeSheet}
    <div class="below">
      {#if desk.focused}<div class="card"><Sheet creature={desk.focused} /></div>{:else if !desk.isPast}<Guide
        />{/if}
    </div>
  {/if}
  {#if desk.isPast}<PastBar />{:else}<ActionBar />{/if}
  <Why />
</div>

<style>
  .middle {
    position: relative;
    display: flex;
    flex-direction: column;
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
</style>
