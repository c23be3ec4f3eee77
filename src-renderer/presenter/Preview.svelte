<script lang="ts">
  import { tileUnder, type Tile } from '#shared/grid/geometry';
  import { Camera } from '../map/camera.svelte';
  import { zoomOf } from '../map/pointing';
  import Button from '../ui/Button.svelte';
  import Miniature from './Miniature.svelte';
  import { getPresenter } from './presenter.svelte';

  const DRAG_PIXELS = 5;
  const ZOOM_STEP = 1.25;
  const ARROWS: Record<string, Tile> = {
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
  };

  const presenter = getPresenter();
  const { settings } = presenter;
  const camera = new Camera();
  let width = $state(0);
  let press: { at: Tile; centre: Tile; tilePixels: number; tile: Tile; isDrag: boolean } | null = null;

  const { frame } = $derived(presenter.previewed);
  const hasMap = $derived(frame.stage?.kind === 'table' && !!frame.stage.table.map && !frame.exhibit);
  const centre = (): Tile => camera.pointAt({ x: camera.width / 2, y: camera.height / 2 });

  function look({ x, y }: Tile, closer: number = 1): void {
    const w = camera.width / camera.tile / closer;
    const h = camera.height / camera.tile / closer;
    presenter.lookAt({ x: x - w / 2, y: y - h / 2, w, h });
  }

  function onpointerdown({ target, currentTarget, pointerId, clientX: x, clientY: y }: PointerEvent): void {
    const box = (target as Element).closest('[data-map]')?.getBoundingClientRect();
    if (!box) return;
    (currentTarget as Element).setPointerCapture(pointerId);
    const scale = box.width / camera.width;
    const tile = tileUnder(camera.pointAt({ x: (x - box.left) / scale, y: (y - box.top) / scale }));
    press = { at: { x, y }, centre: centre(), tilePixels: camera.tile * scale, tile, isDrag: false };
  }

  function onpointermove({ clientX, clientY }: PointerEvent): void {
    if (!press) return;
    const dx = clientX - press.at.x;
    const dy = clientY - press.at.y;
    press.isDrag ||= Math.hypot(dx, dy) > DRAG_PIXELS;
    if (press.isDrag)
      look({ x: press.centre.x - dx / press.tilePixels, y: press.centre.y - dy / press.tilePixels });
  }

  function onpointerup(): void {
    if (press && !press.isDrag) presenter.ping(press.tile);
    press = null;
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = ARROWS[event.key];
    if (!by || !hasMap) return;
    event.preventDefault();
    look({ x: centre().x + by.x, y: centre().y + by.y });
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it is a map to steer) -->
<div
  class={['preview', { hasMap }]}
  role="application"
  aria-label="Preview of the player display"
  tabindex="0"
  bind:clientWidth={width}
  {onpointerdown}
  {onpointermove}
  {onpointerup}
  {onkeydown}
  onpointercancel={() => (press = null)}
  onwheel={(event) => hasMap && look(centre(), zoomOf(event))}
>
  <Miniature showing={presenter.previewed} {width} {camera} />
</div>
{#if hasMap}
  <div class="row">
    <label class="row">
      <input
        type="checkbox"
        checked={settings.values.follows}
        onchange={({ currentTarget }) =>
          currentTarget.checked ? settings.set({ follows: true }) : look(centre())}
      />
      Follow my view
    </label>
    <p class="grow muted">Drag to move their view. Click to ping.</p>
    <Button disabled={settings.values.inchTiles} onclick={() => look(centre(), ZOOM_STEP)}>Closer</Button>
    <Button disabled={settings.values.inchTiles} onclick={() => look(centre(), 1 / ZOOM_STEP)}>
      Further
    </Button>
    <Button onclick={() => presenter.lookAt(null)}>All explored</Button>
  </div>
{/if}

<style>
  .preview {
    border-radius: 6px;
    box-shadow: 0 0 0 1px var(--edge);
    user-select: none;
    touch-action: none;
  }
  .hasMap :global([data-map]) {
    cursor: grab;
  }
  p {
    text-align: center;
  }
</style>
