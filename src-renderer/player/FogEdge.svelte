<script lang="ts">
  import { isLifted } from '#shared/grid/fog';
  import type { SeenMap } from '#shared/views/map';

  /** How far into the fog each puff lies, in tiles. */
  const DEPTH = 0.4;
  const RADIUS = 1.15;

  /** Hides the false wall that the map draws where the floor continues into unexplored fog. */
  const { map, tile }: { map: SeenMap; tile: number } = $props();
  const id = $props.id();
  const puffs = $derived(
    map.openings.map(([x1, y1, x2, y2]) => {
      const x = (x1 + x2) / 2;
      const y = (y1 + y2) / 2;
      const outward = isLifted(map.mask, { x: Math.floor(x), y: Math.floor(y) }) ? -DEPTH : DEPTH;
      return x1 === x2 ? { cx: x + outward, cy: y } : { cx: x, cy: y + outward };
    }),
  );
</script>

<svg width={tile} height={tile} viewBox="0 0 1 1" aria-hidden="true">
  <radialGradient {id}><stop offset="0.6" /><stop offset="1" stop-opacity="0" /></radialGradient>
  {#each puffs as { cx, cy }, place (place)}<circle {cx} {cy} r={RADIUS} fill="url(#{id})" />{/each}
</svg>

<style>
  svg {
    position: absolute;
    overflow: visible;
  }
  stop {
    stop-color: var(--rail);
  }
</style>
