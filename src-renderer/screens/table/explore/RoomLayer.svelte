<script lang="ts">
  import { roomTitle, waitingIn } from '#shared/features/rooms/rooms';
  import { overlaps } from '#shared/grid/geometry';
  import type { Visit } from '#shared/model/exploration';
  import { getCamera } from '../../../map/camera.svelte';
  import { getTableUi } from '../../../state/contexts';
  import Portrait from '../../../widgets/Portrait.svelte';
  import { lookOf } from './party-location';
  import { viewOf } from './view.svelte';

  const SMALLEST_TILE = 8;

  /** Draws each room's number, and the foes that wait in the room. */
  const { visit }: { visit: Visit } = $props();
  const table = getTableUi();
  const camera = getCamera();

  const view = $derived.by(viewOf(camera));
  const level = $derived(visit.level);
  const rooms = $derived(
    camera.tile < SMALLEST_TILE
      ? []
      : level.rooms.filter(({ rects }) => rects.some((rect) => overlaps(rect, view))),
  );
</script>

<div style:--tile="{camera.tile}px">
  {#each rooms as room (room.id)}
    {#each waitingIn(visit, room) as roomFoe (roomFoe.id)}
      {const { creature, size } = $derived(lookOf(roomFoe))}
      <span
        class="ghost"
        role="img"
        aria-label="{roomFoe.name}, waiting"
        title="{roomFoe.name} waits in {roomTitle(room)}"
        style:--x={roomFoe.at.x}
        style:--y={roomFoe.at.y}
        style:--size={size}
      >
        <Portrait {creature} size={creature.picture ? '100%' : '66%'} />
      </span>
    {/each}
    {const corner = $derived(room.rects.reduce((a, b) => (b.x + b.y < a.x + a.y ? b : a)))}
    <button
      class={{ here: visit.room === room.id }}
      tabindex="-1"
      aria-label="The key to {roomTitle(room)}"
      title={roomTitle(room)}
      style:--x={corner.x}
      style:--y={corner.y}
      data-room={room.id}
      onpointerdown={(event) => event.button === 0 && event.stopPropagation()}
      onclick={() => table.reader.showRoom(room.id)}
    >
      {room.number}
    </button>
  {/each}
</div>

<style>
  .ghost,
  button {
    position: absolute;
    top: calc(var(--y) * var(--tile));
    left: calc(var(--x) * var(--tile));
    display: grid;
    place-items: center;
    border-radius: 50%;
    background: var(--token);
  }
  .ghost {
    width: calc(var(--size) * var(--tile));
    aspect-ratio: 1;
    scale: 0.88;
    border: 2px dashed var(--token-foes);
    color: var(--token-foes);
    opacity: 0.66;
  }
  .ghost :global(*) {
    color: inherit;
  }
  button {
    min-width: 1.6em;
    height: 1.6em;
    translate: -45% -45%;
    box-shadow: 0 0 0 1px var(--floor);
    color: var(--token-text);
    font: 700 clamp(9px, var(--tile) * 0.38, 14px) / 1 var(--body);
  }
  .here,
  button:hover {
    background: var(--accent-fill);
    color: var(--on-accent);
  }
</style>
