<!-- Says what is on the tile under the pointer. -->
<script lang="ts">
  import { trapAt } from '#shared/features/traps/places';
  import { FEET_PER_TILE, groundAt, GROUNDS, heightAt, type Battlefield } from '#shared/grid/battlefield';
  import { tileText } from '#shared/grid/geometry';
  import { sceneryAt } from '#shared/grid/lookup';
  import { covers, zonesOf } from '#shared/rules/space';
  import { getSession, getTableUi } from '../../../state/contexts';

  const { field }: { field: Battlefield } = $props();
  const session = getSession();
  const table = getTableUi();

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

{#if pointedAt}<p class="chip">{pointedAt}</p>{/if}

<style>
  p {
    position: absolute;
    bottom: 4px;
    left: 8px;
    pointer-events: none;
  }
</style>
