<script lang="ts">
  import { squares } from '../../../map/marks';
  import TileDrawing from '../../../map/TileDrawing.svelte';
  import type { Marks } from '../../../state/aim';
  import { getSelection, getSession } from '../../../state/contexts';
  import { zonesOnField } from './zones';

  const { marks }: { marks: Marks } = $props();
  const session = getSession();
  const selection = getSelection();
</script>

<TileDrawing>
  <g fill="none">
    <pattern
      id="hidden-zone"
      width="0.25"
      height="0.25"
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(45)"
    >
      <rect class="stripe" width="0.07" height="0.25" />
    </pattern>
    {#each zonesOnField(session) as { id, tiles, hidden } (id)}<path
        class={['zone', { hidden }]}
        d={squares(tiles)}
      />{/each}
    <path class="reach" d={squares(marks.reach)} />
    <path class="danger" d={squares(marks.danger)} />
    <path class="area" d={squares(marks.area)} />
    <path class="dashed" d={squares(selection.scenery.map(({ at }) => at))} />
    {#if marks.path}<polyline class="way" points={marks.path.map(({ x, y }) => `${x},${y}`).join(' ')} />{/if}
    {#each marks.ghosts ?? [] as { x, y, w }, place (place)}
      <circle class="dashed" cx={x + w / 2} cy={y + w / 2} r={w / 2 - 0.07} />
    {/each}
    {#if marks.rect}<rect
        class="box"
        x={marks.rect.x}
        y={marks.rect.y}
        width={marks.rect.w}
        height={marks.rect.h}
      />{/if}
    {#if marks.line}<line
        class="box"
        x1={marks.line[0]}
        y1={marks.line[1]}
        x2={marks.line[2]}
        y2={marks.line[3]}
      />{/if}
  </g>
</TileDrawing>

<style>
  g * {
    vector-effect: non-scaling-stroke;
  }
  .zone {
    fill: color-mix(in srgb, var(--zone) 28%, transparent);
    stroke: var(--zone);
  }
  .hidden {
    fill: url('#hidden-zone');
    stroke-dasharray: 3 3;
  }
  .stripe {
    fill: color-mix(in srgb, var(--zone) 55%, transparent);
  }
  .reach {
    fill: color-mix(in srgb, var(--reach) 22%, transparent);
    stroke: color-mix(in srgb, var(--reach) 45%, transparent);
  }
  .danger {
    fill: color-mix(in srgb, var(--danger) 22%, transparent);
  }
  .area {
    fill: color-mix(in srgb, var(--danger) 38%, transparent);
    stroke: var(--danger);
  }
  .dashed,
  .way {
    stroke: var(--floor-ink);
    stroke-width: 2;
    stroke-dasharray: 5 4;
  }
  .way {
    stroke-width: 3;
    stroke-dasharray: 2 6;
    stroke-linecap: round;
  }
  .box {
    fill: color-mix(in srgb, var(--accent-fill) 25%, transparent);
    stroke: #b97a10;
    stroke-width: 3;
  }
</style>
