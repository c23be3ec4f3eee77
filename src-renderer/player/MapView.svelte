<script lang="ts">
  import type { Frame, Showing, Table } from '#shared/ipc/display/message';
  import { framing } from '#shared/ipc/display/viewport';
  import type { SeenMap } from '#shared/views/map';
  import { Camera } from '../map/camera.svelte';
  import TerrainPieces from '../map/TerrainPieces.svelte';
  import FogEdge from './FogEdge.svelte';
  import MapTokens from './MapTokens.svelte';

  interface Props extends Partial<Pick<Frame, 'viewport' | 'inch' | 'ping'>> {
    table: Table;
    map: SeenMap;
    pictures: Showing['pictures'];
    camera?: Camera;
  }

  const {
    table,
    map: given,
    pictures,
    viewport = null,
    inch = null,
    ping,
    camera = new Camera(),
  }: Props = $props();
  let width = $state(0);
  let height = $state(0);
  let decoded: { url: string; bitmap: ImageBitmap } | null = $state.raw(null);

  // Derived separately, so that a step which leaves the map unchanged does not redraw it.
  const map = $derived(given);
  const url = $derived(table.underlay && pictures[table.underlay]);
  const dressing = $derived({
    ...map.dressing,
    ...(url && { underlay: { hash: '', x: 0, y: 0, w: map.field.width, h: map.field.height } }),
  });
  const placed = $derived(framing({ width, height }, map.field, viewport, inch));
  /** The map is drawn at a whole number of pixels a tile, and stretched by the fraction that makes a true inch. */
  const stretch = $derived(placed.tile / Math.max(1, Math.round(placed.tile)));

  $effect.pre(() => {
    const { x, y, tile } = placed;
    Object.assign(camera, {
      x: x / stretch,
      y: y / stretch,
      tile: Math.max(1, Math.round(tile)),
      width: width / stretch,
      height: height / stretch,
    });
  });

  $effect(() => {
    const wanted = url;
    if (!wanted) return void (decoded = null);
    const image = Object.assign(new Image(), { src: wanted });
    image.onload = async () => {
      const bitmap = await createImageBitmap(image);
      if (wanted === url) decoded = { url: wanted, bitmap };
    };
  });
</script>

<div
  class="map"
  role="group"
  aria-label="The map"
  data-map
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if width > 0}
    <div class="layer" style:translate="{placed.x}px {placed.y}px" style:scale={stretch}>
      <TerrainPieces
        field={map.field}
        {camera}
        {dressing}
        players
        picture={decoded && decoded.url === url ? decoded.bitmap : null}
      />
      <FogEdge {map} tile={camera.tile} />
      <MapTokens view={table.view} {pictures} tile={camera.tile} {ping} />
    </div>
  {/if}
</div>

<style>
  .map {
    position: relative;
    flex: 1 1 0;
    min-height: 0;
    contain: strict;
  }
  .layer {
    position: absolute;
    will-change: translate;
  }
</style>
