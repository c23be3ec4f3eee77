<!-- The battlefield at the Table. It stacks the map's layers, and passes the pointer to `Gestures`. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { dugOutOf, type Battlefield } from '#shared/grid/battlefield';
  import { footprintOf } from '#shared/rules/space';
  import { getCamera } from '../../../map/camera.svelte';
  import { plainPathMarks } from '../../../map/marks';
  import { pixelOf, zoomOf } from '../../../map/pointing';
  import Terrain from '../../../map/Terrain.svelte';
  import { getSession, getTableUi } from '../../../state/contexts';
  import FogLayer from '../explore/FogLayer.svelte';
  import { followParty } from '../explore/follow-party.svelte';
  import RoomLayer from '../explore/RoomLayer.svelte';
  import TrapLayer from '../traps/TrapLayer.svelte';
  import ClearOfTokens from './ClearOfTokens.svelte';
  import FigureLayer from './FigureLayer.svelte';
  import { Gestures, type Spot } from './gestures.svelte';
  import MarkLayer from './MarkLayer.svelte';
  import PointedAt from './PointedAt.svelte';
  import Tokens from './Tokens.svelte';

  const { field, onmenu }: { field: Battlefield; onmenu?: (event: MouseEvent, spot: Spot) => void } =
    $props();
  const session = getSession();
  const table = getTableUi();
  const camera = getCamera();
  const gestures = new Gestures((event, spot) => onmenu?.(event, spot));

  let width = $state(0);
  let height = $state(0);
  const offered = $derived(
    session.active && table.offer && !table.panel ? plainPathMarks(session.active, table.offer.path) : {},
  );
  const marks = $derived(gestures.marks ?? table.aim?.marks ?? offered);
  const visit = $derived(session.state.exploration.visit);
  // These are derived separately, so that a step redraws only the layers that it changed.
  const level = $derived(visit?.level);
  const fog = $derived(visit?.memory.fog);
  /** The camera frames only the dug-out part of a level, since the rest is often solid rock. */
  const dugOut = $derived(level && dugOutOf(level.field));
  const figures = $derived(
    session.system.presentation.figures?.(session.state, table.selection.focused) ?? [],
  );
  const activeId = $derived(session.active?.id);

  $effect(() => {
    const frame = [width, height, dugOut ?? { width: field.width, height: field.height }] as const;
    untrack(() => camera.frame(...frame));
  });

  $effect(() => {
    const footprint = activeId && untrack(() => session.active && footprintOf(session.active));
    if (footprint) untrack(() => camera.bringIntoView(footprint));
  });

  followParty();
</script>

<div class="frame">
  <div
    class={[
      'view',
      {
        aiming: table.aim?.ontile ?? table.aim?.onstroke,
        dragging: gestures.isDragging,
        door: gestures.isOverDoor,
      },
    ]}
    role="group"
    aria-label="The field"
    data-origin="{camera.x} {camera.y} {camera.tile}"
    bind:clientWidth={width}
    bind:clientHeight={height}
    onpointerdown={(event) => {
      // An open panel keeps the focus, so that the DM can point and type on.
      if (table.aim) event.preventDefault();
      event.currentTarget.setPointerCapture(event.pointerId);
      gestures.down(pixelOf(event), event);
    }}
    onpointermove={(event) => gestures.move(pixelOf(event), event)}
    onpointerup={(event) => gestures.up(pixelOf(event), event)}
    oncontextmenu={(event) => event.preventDefault()}
    onpointercancel={() => gestures.cancel()}
    onpointerleave={() => (table.hover = null)}
    onwheel={(event) => camera.zoom(zoomOf(event), pixelOf(event))}
  >
    <div class="layer" style:translate="{camera.x}px {camera.y}px">
      <Terrain {field} {camera} dressing={level} />
      {#if fog}<FogLayer {field} {fog} {camera} />{/if}
      <TrapLayer />
      {#if visit}<RoomLayer {visit} />{/if}
      <MarkLayer {marks} />
      <FigureLayer {figures} />
      <Tokens {figures} />
    </div>
    {#if marks.label}
      {const { at, text, warning } = $derived(marks.label)}
      <ClearOfTokens
        at={{ x: camera.x + at.x * camera.tile, y: camera.y + at.y * camera.tile + 8 }}
        about={marks.caught}
      >
        <p class="label smaller" role="status">
          {text}{#if warning}&nbsp;· <span>{warning}</span>{/if}
        </p>
      </ClearOfTokens>
    {/if}
  </div>
  <PointedAt {field} />
</div>

<svelte:window onkeydowncapture={({ key }) => key === 'Escape' && gestures.cancel()} />

<style>
  .frame {
    position: relative;
    flex: 1 1 0;
    min-height: 0;
  }
  .view {
    position: absolute;
    inset: 0;
    overflow: clip;
    cursor: grab;
    user-select: none;
    touch-action: none;
  }
  .door {
    cursor: pointer;
  }
  .dragging {
    cursor: grabbing;
  }
  .aiming,
  .aiming :global(button) {
    cursor: crosshair;
  }
  .layer {
    position: absolute;
    will-change: translate;
  }
  .label {
    max-width: 280px;
    padding: 3px 9px;
    border-radius: 6px;
    background: var(--wall);
    color: var(--token-text);
  }
  .label span {
    color: #f09a90;
  }
</style>
