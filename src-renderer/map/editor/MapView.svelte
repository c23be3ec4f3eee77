<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { FEET_PER_TILE, GROUNDS } from '#shared/grid/battlefield';
  import { tileText, tileUnder, type Rect } from '#shared/grid/geometry';
  import Button from '../../ui/Button.svelte';
  import type { Key } from '../ink/key';
  import { pixelOf, zoomOf } from '../pointing';
  import Terrain from '../Terrain.svelte';
  import { KEYS, ZOOM_STEP } from './bindings';
  import GhostShapes from './GhostShapes.svelte';
  import { getMapEditor, ghostOf } from './map-editor.svelte';
  import { Pointer } from './pointer.svelte';

  const SMALLEST_GRID = 6;

  /** `around` is the area that Fit shows, `key` replaces the level's own key, and `children` are drawn on the map. */
  const { around, key, children }: { around?: Rect; key?: Key; children?: Snippet } = $props();
  const mapEditor = getMapEditor();
  const { camera } = mapEditor;
  const pointer = new Pointer(mapEditor);
  let [width, height] = $state([0, 0]);
  const { shown, ghost } = $derived(pointer);
  const { field } = $derived(shown);
  const isBlank = $derived(
    !shown.underlay && field.ground.every((row) => row.replaceAll(GROUNDS.rock.mark, '') === ''),
  );
  const box = $derived(pointer.isPressed && mapEditor.toolName !== 'picture' ? ghost.rects?.[0] : undefined);

  $effect(() => {
    const { x = 0, y = 0, w = field.width, h = field.height } = around ?? {};
    const frame = [width, height, { x, y, width: w, height: h }] as const;
    untrack(() => camera.frame(...frame));
  });

  function onkey(event: KeyboardEvent): void {
    if (event.key === ' ') pointer.isGrabbing = event.type === 'keydown' && event.target === document.body;
    if (event.key !== 'Escape' || !pointer.isPressed) return;
    event.preventDefault();
    pointer.cancel();
  }
</script>

<div class="frame">
  <div
    class={[
      'view',
      { pointing: mapEditor.toolName === 'select' && !mapEditor.placing, grabbing: pointer.isGrabbing },
    ]}
    role="group"
    aria-label="The map"
    data-origin="{camera.x} {camera.y} {camera.tile}"
    bind:clientWidth={width}
    bind:clientHeight={height}
    onpointerdown={(event) => {
      // Blurring saves any typed text before the click changes the selection that it belongs to.
      (document.activeElement as HTMLElement | null)?.blur();
      event.currentTarget.setPointerCapture(event.pointerId);
      pointer.down(pixelOf(event), event);
    }}
    onpointermove={(event) => pointer.move(pixelOf(event), event)}
    onpointerup={(event) => pointer.up(pixelOf(event), event)}
    onpointercancel={() => pointer.cancel()}
    onpointerleave={() => (pointer.point = null)}
    onwheel={(event) => camera.zoom(zoomOf(event), pixelOf(event))}
  >
    <div class="layer" style:translate="{camera.x}px {camera.y}px">
      <div
        class={[
          'sheet',
          { ruled: camera.tile >= SMALLEST_GRID, over: mapEditor.toolName === 'picture' && shown.underlay },
        ]}
        style:--tile="{camera.tile}px"
        style:width="{field.width * camera.tile}px"
        style:height="{field.height * camera.tile}px"
      ></div>
      <Terrain {field} dressing={shown} key={key ?? shown} {camera} />
      <svg width="1" height="1" aria-hidden="true">
        <g transform="scale({camera.tile})">
          {#if mapEditor.clip}<GhostShapes ghost={ghostOf(mapEditor.clip)} look="held" />{/if}
          <GhostShapes {ghost} look="coming" />
        </g>
      </svg>
      {@render children?.()}
    </div>
    {#if isBlank && !pointer.isPressed}
      <div class="blank">
        <h2>Solid rock</h2>
        <p class="muted">Take {key ? 'Room (R) or ' : ''}Cave (A), and drag to dig.</p>
      </div>
    {/if}
  </div>
  {#if pointer.point}
    <p class="chip">
      {tileText(tileUnder(pointer.point))}{#if box}&nbsp;· {box.w * FEET_PER_TILE} by {box.h * FEET_PER_TILE} ft{/if}
    </p>
  {/if}
  <div class="zoom row smaller">
    <Button keys={KEYS.zoomOut} onclick={() => camera.zoom(1 / ZOOM_STEP)}>Out</Button>
    <Button keys={KEYS.zoomIn} onclick={() => camera.zoom(ZOOM_STEP)}>In</Button>
    <Button keys={KEYS.fit} onclick={() => camera.fit()}>Fit</Button>
  </div>
</div>

<svelte:window onkeydowncapture={onkey} onkeyup={onkey} onblur={() => (pointer.isGrabbing = false)} />

<style>
  .frame {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .view {
    position: absolute;
    inset: 0;
    overflow: clip;
    cursor: crosshair;
    user-select: none;
    touch-action: none;
  }
  .pointing {
    cursor: default;
  }
  .grabbing {
    cursor: grab;
  }
  .layer,
  .sheet,
  svg {
    position: absolute;
  }
  .layer {
    will-change: translate;
  }
  .sheet {
    --rule: color-mix(in srgb, var(--line) 45%, transparent);
    outline: 1px solid var(--line);
  }
  .ruled {
    background:
      linear-gradient(var(--rule) 1px, transparent 0) 0 0 / var(--tile) var(--tile),
      linear-gradient(90deg, var(--rule) 1px, transparent 0) 0 0 / var(--tile) var(--tile);
  }
  .over {
    --rule: color-mix(in srgb, var(--danger) 70%, transparent);
    z-index: 1;
  }
  svg {
    z-index: 2;
    overflow: visible;
    pointer-events: none;
  }
  .blank {
    position: absolute;
    inset: 0;
    align-content: center;
    text-align: center;
    pointer-events: none;
  }
  .chip {
    position: absolute;
    bottom: 8px;
    left: 10px;
    pointer-events: none;
  }
  .zoom {
    position: absolute;
    right: 10px;
    bottom: 6px;
    gap: 4px;
  }
  .zoom :global(button) {
    height: 26px;
    padding-inline: 7px;
  }
</style>
