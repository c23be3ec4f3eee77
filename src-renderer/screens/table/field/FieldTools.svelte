<script lang="ts">
  import type { Component } from 'svelte';
  import { getCamera } from '../../../map/camera.svelte';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { EXPLORE_KEYS, KEYS } from '../controls/keys';
  import FogPanel from '../explore/FogPanel.svelte';
  import TrapPanel from '../traps/TrapPanel.svelte';
  import MeasurePanel from './MeasurePanel.svelte';
  import PaintPanel from './PaintPanel.svelte';

  const session = getSession();
  const table = getTableUi();
  const camera = getCamera();
</script>

{#snippet tool(label: string, icon: string, title: string, keys: string, panel: Component)}
  <IconButton
    {label}
    {icon}
    {title}
    {keys}
    aria-pressed={table.isOpen(panel)}
    onclick={() => table.toggle(panel)}
  />
{/snippet}

<div class="row rigid" role="toolbar" aria-label="Field tools">
  {#if session.state.field}
    {#if !session.isPast}
      {#if session.state.exploration.visit}
        {@render tool('Fog', 'fog', 'Lift fog, or put it back', EXPLORE_KEYS.fog, FogPanel)}
      {/if}
      {@render tool('Paint', 'paint', 'Paint walls, ground and scenery', KEYS.paint, PaintPanel)}
      {@render tool('Measure', 'measure', 'Measure, and check sight', KEYS.measure, MeasurePanel)}
      {@render tool('Traps', 'tool-trap', 'Lay, search for or handle traps', KEYS.traps, TrapPanel)}
    {/if}
    <IconButton
      label="Fit"
      icon="fit"
      title="Fit the field to the window"
      keys={KEYS.fit}
      onclick={() => camera.fit()}
    />
  {:else if !session.isPast}
    <Button look="quiet" keys={KEYS.paint} onclick={() => table.open(PaintPanel)}>Use a map</Button>
  {/if}
</div>

<style>
  div {
    gap: 0;
  }
</style>
