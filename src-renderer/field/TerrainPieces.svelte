<script lang="ts">
  import type { Battlefield } from '../../src-shared/field/battlefield';
  import { tilesOf, type Tile } from '../../src-shared/field/geometry';
  import type { Dressing } from '../../src-shared/play/dungeon/model';
  import type { Camera } from './camera.svelte';
  import { drawTerrain } from './draw-terrain';
  import type { Key } from './ink/key';

  /** The map is drawn in square pieces, each once. Panning only slides them, and draws those that come into view. */
  const PIECE_PIXELS = 256;

  interface Props {
    field: Battlefield;
    camera: Camera;
    /** A level's picture, stairs, lights, dark and caves. */
    dressing?: Dressing;
    /** Draws secret doors as wall, and no locks. */
    players?: boolean;
    /** Room numbers, traps and foes. */
    key?: Key;
    picture: ImageBitmap | null;
  }

  const { field, camera, dressing, players = false, key, picture }: Props = $props();

  // Taken apart, so that the map is drawn again only when one of these changes, and not whatever holds them.
  const { underlay, stairs, lights, dark, caves } = $derived(dressing ?? {});
  const [ground, rooms, traps, forPlayers] = $derived([field, key?.rooms, key?.traps, players]);
  const view = $derived({
    field: ground,
    dressing: { underlay, stairs, lights, dark, caves },
    key: rooms && traps && { rooms, traps },
    players: forPlayers,
    picture,
  });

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
    drawTerrain(pen, view, rect, tile);
  }
</script>

{#each pieces as place (place)}
  {const [column = 0, row = 0] = place.split(' ').map(Number)}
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
