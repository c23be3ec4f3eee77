<script lang="ts">
  import type { Component } from 'svelte';
  import { trapAt } from '#shared/features/traps/places';
  import { FEET_PER_TILE, groundAt, GROUNDS, heightAt, type Battlefield } from '#shared/grid/battlefield';
  import { tileText } from '#shared/grid/geometry';
  import { sceneryAt } from '#shared/grid/lookup';
  import { covers, zonesOf } from '#shared/rules/space';
  import { getCamera } from '../../../map/camera.svelte';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { EXPLORE_KEYS, KEYS } from '../controls/keys';
  import FogPanel from '../explore/FogPanel.svelte';
  import TrapPanel from '../traps/TrapPanel.svelte';
  import MeasurePanel from './MeasurePanel.svelte';
  import PaintPanel from './PaintPanel.svelte';
  import { toggleMeasure, toggleTraps } from './tools';

  const { field }: { field: Battlefield } = $props();
  const session = getSession();
  const table = getTableUi();
  const camera = getCamera();

  const pointedAt = $derived.by(() => {
    const at = table.hover;
    if (!at) return '';
    const thing = sceneryAt(field, at);
    const height = heightAt(field, at);
    const trap = trapAt(session.state, at);
    return [
      tileText(at),
      GROUNDS[groundAt(field, at)].label,
      ...(height > 0 ? [`${height * FEET_PER_TILE} ft up`] : []),
      ...(thing ? [`${thing.name}, ${thing.hp} / ${thing.maxHp} HP`] : []),
      ...(trap ? [`${trap.raw.name}, ${trap.status}`] : []),
      ...zonesOf(session.state).flatMap(({ name, zone }) => (covers(zone.tiles, { at }) ? name : [])),
    ].join(' · ');
  });
</script>

{#snippet tool(label: string, keys: string, panel: Component, onclick = () => table.toggle(panel))}
  <Button {keys} aria-pressed={table.isOpen(panel)} {onclick}>{label}</Button>
{/snippet}

<div class="tools row smaller" role="toolbar" aria-label="Field tools">
  {#if !session.isPast}
    {#if session.state.exploration.visit}{@render tool('Fog', EXPLORE_KEYS.fog, FogPanel)}{/if}
    {@render tool('Paint', KEYS.paint, PaintPanel)}
    {@render tool('Measure', KEYS.measure, MeasurePanel, () => toggleMeasure(table))}
    {@render tool('Traps', KEYS.traps, TrapPanel, () => toggleTraps(table))}
  {/if}
  <Button keys={KEYS.fit} onclick={() => camera.fit()}>Fit</Button>
</div>
{#if pointedAt}<p class="chip">{pointedAt}</p>{/if}

<style>
  .tools {
    position: absolute;
    right: 14px;
    bottom: 0;
    gap: 4px;
  }
  .tools :global(button) {
    height: 26px;
    padding-inline: 7px;
  }
  p {
    position: absolute;
    bottom: 4px;
    left: 14px;
    pointer-events: none;
  }
</style>
