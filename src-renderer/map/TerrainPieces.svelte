<script lang="ts">
  import type { Battlefield } from '#shared/grid/battlefield';
  import { tilesOf, type Rect, type Tile } from '#shared/grid/geometry';
  import type { Dressing } from '#shared/model/dungeon';
  import { boundsOf, within } from '#shared/prep/dungeon/shapes';
  import { onceFor } from '#shared/util/memo';
  import type { Camera } from './camera.svelte';
  import { changedParts } from './changed-parts';
  import { drawTerrain, type MapView } from './draw-terrain';
  import type { Key } from './ink/key';
  import { box, clipped } from './ink/pen';

  /** The map is drawn in square pieces, each once. Panning only slides them, and draws those that come into view. An edit draws only what it changed. */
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

  // Each value is derived separately, so that the map is redrawn when a value changes and not when its container does.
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

  const drawn = new WeakMap<HTMLCanvasElement, { view: MapView; tile: number }>();
  const changedSince = $derived.by(() => {
    const now = view;
    return onceFor((old: MapView) => changedParts(old, now));
  });

  function draw(canvas: HTMLCanvasElement, piece: Tile): void {
    const whole = { x: piece.x * span, y: piece.y * span, w: span, h: span };
    const last = drawn.get(canvas);
    const side = Math.round(pixels * devicePixelRatio);
    const changed = last?.tile === tile && canvas.width === side ? changedSince(last.view) : null;
    drawn.set(canvas, { view, tile });
    if (!changed) canvas.width = canvas.height = side;
    const stale = within(changed ?? [whole], [whole]);
    if (stale.length > 0) paint(canvas, whole, boundsOf(stale));
  }

  function paint(canvas: HTMLCanvasElement, whole: Rect, part: Rect): void {
    const pen = canvas.getContext('2d');
    if (!pen) return;
    const scale = canvas.width / span;
    // In whole pixels, or the edge of the part would show as a seam.
    const left = Math.floor((part.x - whole.x) * scale);
    const top = Math.floor((part.y - whole.y) * scale);
    const area = [left, top, Math.ceil(part.w * scale), Math.ceil(part.h * scale)] as const;
    clipped(pen, box(...area), () => {
      pen.clearRect(...area);
      pen.scale(scale, scale);
      pen.translate(-whole.x, -whole.y);
      drawTerrain(pen, view, part, tile);
    });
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
