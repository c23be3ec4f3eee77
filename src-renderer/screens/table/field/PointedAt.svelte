<!-- Says what is on the tile under the pointer. -->
<script lang="ts">
  import { trapAt } from '#shared/features/traps/places';
  import { FEET_PER_TILE, groundAt, GROUNDS, heightAt, type Battlefield } from '#shared/grid/battlefield';
  import { tileText } from '#shared/grid/geometry';
  import { sceneryAt } from '#shared/grid/lookup';
  import { covers } from '#shared/rules/space';
  import { getCamera } from '../../../map/camera.svelte';
  import { getSession, getTableUi } from '../../../state/contexts';
  import ClearOfTokens from './ClearOfTokens.svelte';
  import { zonesOnField } from './zones';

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
      ...zonesOnField(session)
        .filter(({ tiles }) => covers(tiles, { at }))
        .map(({ name, hidden }) => (hidden ? `${name}, hidden` : name)),
    ].join(' · ');
  });
</script>

{#if pointedAt}<ClearOfTokens at={{ x: 0, y: camera.height }}>
    <p class="chip">{pointedAt}</p>
  </ClearOfTokens>{/if}
