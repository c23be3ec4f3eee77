<!-- Puts a label on the field, as near to where it is wanted as it can be without hiding a token. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Rect, Tile } from '#shared/grid/geometry';
  import type { Creature } from '#shared/model/creature';
  import { getCamera } from '../../../map/camera.svelte';
  import { getSession } from '../../../state/contexts';
  import { clearSpot } from './clear-spot';

  interface Props {
    /** The middle of its top edge, in pixels. */
    at: Tile;
    /** The creatures that it is about. Where tokens fill the view, it keeps clear of these alone. */
    about?: readonly string[];
    children: Snippet;
  }

  const { at, about = [], children }: Props = $props();
  const session = getSession();
  const camera = getCamera();
  let w = $state(0);
  let h = $state(0);

  function boxesOf(creatures: readonly Creature[]): Rect[] {
    const { x, y, tile } = camera;
    return creatures.flatMap(({ at, size }) =>
      at ? { x: x + at.x * tile, y: y + at.y * tile, w: size * tile, h: size * tile } : [],
    );
  }

  const spot = $derived.by(() => {
    const { creatures } = session.state;
    const clearOf = (some: readonly Creature[]): Tile | undefined =>
      clearSpot({ x: at.x - w / 2, y: at.y, w, h }, boxesOf(some), camera);
    return clearOf(creatures) ?? clearOf(creatures.filter(({ id }) => about.includes(id))) ?? clearOf([]);
  });
</script>

<div bind:offsetWidth={w} bind:offsetHeight={h} style:translate="{spot?.x}px {spot?.y}px">
  {@render children()}
</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    display: flex;
    width: max-content;
    max-width: 95%;
    pointer-events: none;
  }
</style>
