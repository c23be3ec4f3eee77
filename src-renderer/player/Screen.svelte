<script lang="ts">
  import type { Showing } from '#shared/ipc/display/message';
  import type { Camera } from '../map/camera.svelte';
  import ExhibitView from './ExhibitView.svelte';
  import RulingView from './RulingView.svelte';
  import TableView from './TableView.svelte';

  /** Everything that players see. The DM's preview is the same component with the same data. */
  interface Props {
    showing: Showing;
    width: number;
    height: number;
    camera?: Camera;
  }

  /** All sizes are in em, so that the display looks the same on any TV. */
  const EMS_WIDE = 64;
  const EMS_HIGH = 36;

  const { showing, width, height, camera }: Props = $props();
  const { stage, exhibit } = $derived(showing.frame);
  const em = $derived(Math.min(width / EMS_WIDE, height / EMS_HIGH));
</script>

<div
  class={['players-screen', { lit: stage }]}
  style:width="{width}px"
  style:height="{height}px"
  style:font-size="{em}px"
>
  {#if stage?.kind === 'table'}
    <TableView table={stage.table} banner={stage.banner} {showing} {camera} />
  {:else if stage}
    <RulingView before={stage.before} after={stage.after} {showing} />
  {/if}
  {#if exhibit}<ExhibitView {exhibit} {showing} />{/if}
</div>

<style>
  .players-screen {
    position: relative;
    contain: strict;
    background: black;
    color: var(--text);
    line-height: 1.25;
    user-select: none;
  }
  .players-screen :global(*) {
    font-feature-settings: 'lnum';
  }
  .lit {
    background: var(--rail);
  }
</style>
