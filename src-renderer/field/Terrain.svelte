<script lang="ts">
  import type { Battlefield } from '../../src-shared/field/battlefield';
  import { tilesOf, type Tile } from '../../src-shared/field/geometry';
  import type { Camera } from './camera.svelte';
  import { drawTerrain } from './draw-terrain';

  /** The map is drawn in square pieces, each once. Panning only slides them, and draws those that come into view. */
  const PIECE_PIXELS = 256;

  const { field, camera }: { field: Battlefield; camera: Camera } = $props();

  const tile = $derived(camera.tile);
  const span = $derived(Math.max(1, Math.round(PIECE_PIXELS / tile)));
  const pixels = $derived(span * tile);
  const x = $derived(Math.max(-1, Math.floor(-camera.x / pixels)));
  const y = $derived(Math.max(-1, Math.floor(-camera.y / pixels)));
  const w = $derived(
    Math.min(Math.floor(field.width / span), Math.floor((camera.width - camera.x) / pixels)) - x + 1,
  );
  const h = $derived(
    Math.min(Math.floor(field.height / span), Math.floor((camera.height - camera.y) / pixels)) - y + 1,
  );
  const pieces = $derived(tilesOf({ x, y, w, h }).map((piece) => `${piece.x} ${piece.y}`));

  function draw(canvas: HTMLCanvasElement, piece: Tile): void {
    canvas.width = canvas.height = Math.round(pixels * devicePixelRatio);
    const pen = canvas.getContext('2d');
    if (!pen) return;
    const rect = { x: piece.x * span, y: piece.y * span, w: span, h: span };
    pen.scale(canvas.width / span, canvas.width / span);
    pen.translate(-rect.x, -rect.y);
    drawTerrain(pen, field, rect, tile);
  }
</script>

{#each pieces as key (key)}
  {const [column = 0, row = 0] = key.split(' ').map(Number)}
  <canvas
    style:left="{column * pixels}px"
    style:top="{row * pixels}px"
    style:width="{pixels}px"
    style:height="{pixels}px"
    {@attach (canvas) => draw(canvas, { x: column, y: row })}
  ></canvas>
{/each}

<style>
  canvas {
    position: absolute;
  }
</style>
