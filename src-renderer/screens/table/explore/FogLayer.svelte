<script lang="ts">
  import { untrack } from 'svelte';
  import { GROUNDS, type Battlefield } from '#shared/grid/battlefield';
  import { isLifted, type Fog } from '#shared/grid/fog';
  import { DIRECTIONS } from '#shared/grid/geometry';
  import type { Camera } from '../../../map/camera.svelte';
  import { theme } from '../../../ui/theme.svelte';
  import { viewOf } from './view.svelte';

  /** Dims the tiles that the party has not seen. The canvas has one pixel a tile, and covers only the visible area. */
  const { field, fog, camera }: { field: Battlefield; fog: Fog; camera: Camera } = $props();
  const view = $derived.by(viewOf(untrack(() => camera)));

  /** The rock that walls in an explored tile is shown with it. */
  const isClear = (fog: Fog, row: string, x: number, y: number): boolean =>
    isLifted(fog, { x, y }) ||
    (row[x] === GROUNDS.rock.mark && DIRECTIONS.some((by) => isLifted(fog, { x: x + by.x, y: y + by.y })));

  function draw(canvas: HTMLCanvasElement): void {
    const now = fog;
    const { ground, width, height } = field;
    const { x: left, y: top, w, h } = view;
    const pen = canvas.getContext('2d');
    if (!pen) return;
    canvas.width = w;
    canvas.height = h;
    pen.translate(-left, -top);
    void theme.name;
    pen.fillStyle = getComputedStyle(canvas).color;
    pen.fillRect(0, 0, width, height);
    for (let y = Math.max(0, top); y < Math.min(height, top + h); y++) {
      const end = Math.min(left + w, Math.max(...[y - 1, y, y + 1].map((at) => now[at]?.length ?? 0)) + 1);
      for (let x = Math.max(0, left), from = x; x <= end; x++) {
        if (x < end && isClear(now, ground[y] ?? '', x, y)) continue;
        if (x > from) pen.clearRect(from, y, x - from, 1);
        from = x + 1;
      }
    }
  }
</script>

<canvas
  data-testid="fog"
  style:left="{view.x * camera.tile}px"
  style:top="{view.y * camera.tile}px"
  style:width="{view.w * camera.tile}px"
  style:height="{view.h * camera.tile}px"
  {@attach draw}
></canvas>

<style>
  canvas {
    position: absolute;
    color: var(--ground);
    opacity: 0.58;
    image-rendering: pixelated;
    pointer-events: none;
  }
</style>
