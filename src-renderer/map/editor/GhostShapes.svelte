<script lang="ts">
  import { tilesOf } from '#shared/grid/geometry';
  import { loopsAround } from '#shared/prep/dungeon/loops';
  import { rectsOver } from '#shared/prep/dungeon/shapes';
  import type { Ghost } from './tool';

  const { ghost, look }: { ghost: Ghost; look: 'held' | 'coming' } = $props();
  const boxes = (rects: Ghost['rects'] = []): string =>
    rects.map(({ x, y, w, h }) => `M${x} ${y}h${w}v${h}h${-w}z`).join('');
  /** A room of many rectangles has one outline. */
  const outline = (rects: Ghost['rects'] = []): string =>
    rects.length > 1
      ? loopsAround(rects.flatMap(tilesOf))
          .map((loop) => `M${loop.map(({ x, y }) => `${x} ${y}`).join('L')}z`)
          .join('')
      : boxes(rects);
</script>

<g class={look}>
  <path class="tiles" d={boxes(rectsOver(ghost.tiles ?? []))} />
  <path d={outline(ghost.rects)} />
  <path class="line" d={ghost.lines?.map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join('')} />
  {#if ghost.ring}
    <circle class="reach" cx={ghost.ring.x} cy={ghost.ring.y} r={ghost.ring.range} />
    <circle cx={ghost.ring.x} cy={ghost.ring.y} r="0.36" />
  {/if}
</g>

<style>
  g {
    fill: color-mix(in srgb, var(--tint) 25%, transparent);
    stroke: color-mix(in srgb, var(--tint) 82%, black);
    stroke-width: 2;
  }
  g * {
    vector-effect: non-scaling-stroke;
  }
  .coming {
    --tint: var(--accent-fill);
  }
  .held {
    --tint: var(--token-party);
    fill-opacity: 0.5;
    stroke-width: 3;
  }
  .tiles {
    fill: color-mix(in srgb, var(--tint) 55%, transparent);
    stroke: none;
  }
  .line {
    stroke-width: 9;
    stroke-linecap: round;
    stroke-opacity: 0.75;
  }
  .reach {
    fill: none;
    stroke-dasharray: 5 5;
  }
</style>
