<script lang="ts">
  import type { Level } from '#shared/model/dungeon';
  import { drawTerrain } from '../../map/draw-terrain';

  /** Draws a whole level before it is stored. Its picture is passed in, because that is not stored yet either. */
  const { level, picture }: { level: Level; picture?: ImageBitmap | null } = $props();
  const LARGEST_TILE = 64;
  const MARGINS = 24;
  let width = $state(0);
  let height = $state(0);

  function draw(canvas: HTMLCanvasElement): void {
    const { field } = level;
    const around = { x: -1, y: -1, w: field.width + 2, h: field.height + 2 };
    const tile = Math.min(
      LARGEST_TILE,
      Math.max(0, width - MARGINS) / around.w,
      Math.max(0, height - MARGINS) / around.h,
    );
    canvas.width = width * devicePixelRatio;
    canvas.height = height * devicePixelRatio;
    const pen = canvas.getContext('2d');
    if (!pen || tile === 0) return;
    pen.translate(canvas.width / 2, canvas.height / 2);
    pen.scale(tile * devicePixelRatio, tile * devicePixelRatio);
    pen.translate(-field.width / 2, -field.height / 2);
    drawTerrain(pen, { field, dressing: level, key: level, picture }, around, tile);
    if (!picture) return;
    // The map's own grid is too faint to line a picture up by.
    pen.beginPath();
    for (let x = 0; x < field.width; x++) pen.rect(x, 0, 1, field.height);
    for (let y = 0; y < field.height; y++) pen.rect(0, y, field.width, 1);
    Object.assign(pen, {
      globalCompositeOperation: 'difference',
      strokeStyle: 'rgb(255 255 255 / 30%)',
      lineWidth: 1 / tile,
    });
    pen.stroke();
  }
</script>

<div role="img" aria-label="Preview of the map" bind:clientWidth={width} bind:clientHeight={height}>
  <canvas {@attach draw}></canvas>
</div>

<style>
  div,
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
