<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { trapAt } from '#shared/features/traps/places';
  import { FEET_PER_TILE, groundAt, GROUNDS, heightAt, type Battlefield } from '#shared/grid/battlefield';
  import { tileText } from '#shared/grid/geometry';
  import { sceneryAt } from '#shared/grid/lookup';
  import { covers, zonesOf } from '#shared/rules/space';
  import { getDesk } from '../../../state/table-ui.svelte';
  import Button from '../../../ui/Button.svelte';
  import { EXPLORE_KEYS, KEYS } from '../controls/keys';
  import { togglePanel } from '../fight/moves';

  const { field }: { field: Battlefield } = $props();
  const desk = getDesk();

  const pointedAt = $derived.by(() => {
    const at = desk.hover;
    if (!at) return '';
    const [thing, height] = [sceneryAt(field, at), heightAt(field, at)];
    const trap = trapAt(desk.session.state, at);
    return [
      tileText(at),
      GROUNDS[groundAt(field, at)].label,
      ...(height > 0 ? [`${height * FEET_PER_TILE} ft up`] : []),
      ...(thing ? [`${thing.name}, ${thing.hp} / ${thing.maxHp} HP`] : []),
      ...(trap ? [`${trap.raw.name}, ${trap.status}`] : []),
      ...zonesOf(desk.session.state).flatMap(({ name, zone }) => (covers(zone.tiles, { at }) ? name : [])),
    ].join(' · ');
  });
</script>

{#snippet tool(kind: 'fog' | 'paint' | 'measure' | 'traps', keys: string)}
  <Button {keys} aria-pressed={desk.panel?.kind === kind} onclick={() => togglePanel(desk, kind)}>
    {upperFirst(kind)}
  </Button>
{/snippet}

<div class="tools row" role="toolbar" aria-label="Field tools">
  {#if !desk.isPast}
    {#if desk.session.state.exploration.visit}{@render tool('fog', EXPLORE_KEYS.fog)}{/if}
    {@render tool('paint', KEYS.paint)}
    {@render tool('measure', KEYS.measure)}
    {@render tool('traps', KEYS.traps)}
  {/if}
  <Button keys={KEYS.fit} onclick={() => desk.camera.fit()}>Fit</Button>
</div>
{#if pointedAt}<p class="chip">{pointedAt}</p>{/if}

<style>
  .tools {
    position: absolute;
    right: 14px;
    bottom: 0;
    gap: 4px;
    font-size: 12px;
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
