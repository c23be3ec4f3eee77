<script lang="ts">
  import { GROUNDS, type Battlefield } from '../../src-shared/field/battlefield';
  import { isLifted, type Fog } from '../../src-shared/field/fog';
  import { DIRECTIONS } from '../../src-shared/field/geometry';
  import type { Camera } from '../field/camera.svelte';
  import { theme } from '../ui/theme.svelte';

  /** Dims what the party has not seen. It is one pixel a tile, and a step redraws only the rows that it changed. */
  const { field, fog, camera }: { field: Battlefield; fog: Fog; camera: Camera } = $props();
  let drawn: { fog: Fog; ground: Battlefield['ground']; look: string } | undefined;

  /** The rock that walls in an explored tile is shown with it. */
  const isClear = (fog: Fog, row: string, x: number, y: number): boolean =>
    isLifted(fog, { x, y }) ||
    (row[x] === GROUNDS.rock.mark && DIRECTIONS.some((by) => isLifted(fog, { x: x + by.x, y: y + by.y })));

  function draw(canvas: HTMLCanvasElement): void {
    const [now, { ground, width, height }, pen] = [fog, field, canvas.getContext('2d')];
    if (!pen) return;
    const kept = drawn?.ground === ground && drawn.look === theme.name ? drawn.fog : undefined;
    if (!kept) [canvas.width, canvas.height] = [width, height];
    pen.fillStyle = getComputedStyle(canvas).color;
    for (const [y, row] of ground.entries()) {
      if (kept && now[y - 1] === kept[y - 1] && now[y] === kept[y] && now[y + 1] === kept[y + 1]) continue;
      pen.fillRect(0, y, width, 1);
      const end = Math.max(...[y - 1, y, y + 1].map((at) => now[at]?.length ?? -1));
      for (let x = 0, from = 0; x <= end + 1; x++) {
        if (isClear(now, row, x, y)) continue;
        if (x > from) pen.clearRect(from, y, x - from, 1);
        from = x + 1;
      }
    }
    drawn = { fog: now, ground, look: theme.name };
  }
</script>

<canvas
  data-testid="fog"
  style:width="{field.width * camera.tile}px"
  style:height="{field.height * camera.tile}px"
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
