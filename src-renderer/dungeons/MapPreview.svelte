<script lang="ts">
  import { untrack } from 'svelte';
  import type { Level } from '../../src-shared/play/dungeon/model';
  import { Camera } from '../field/camera.svelte';
  import Terrain from '../field/Terrain.svelte';

  const { level }: { level: Level } = $props();
  const camera = new Camera();
  let [width, height] = $state([0, 0]);

  $effect(() => {
    const { field } = level;
    // The camera keeps room for tools at the bottom, and a preview has none.
    const frame = [width, height + 24, field] as const;
    untrack(() => camera.frame(...frame));
  });
</script>

<div
  class="view"
  role="img"
  aria-label="Preview of the map"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  {#if width > 0}
    <div class="layer" style:translate="{camera.x}px {camera.y}px">
      <Terrain field={level.field} dressing={level} key={level} {camera} />
    </div>
  {/if}
</div>

<style>
  .view {
    position: relative;
    height: 100%;
    overflow: clip;
  }
  .layer {
    position: absolute;
  }
</style>
