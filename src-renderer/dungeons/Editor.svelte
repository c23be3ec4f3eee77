<script lang="ts">
  import { untrack } from 'svelte';
  import { dungeonOf } from '../../src-shared/prep/dungeon/dungeons';
  import { Camera } from '../field/camera.svelte';
  import Terrain from '../field/Terrain.svelte';
  import { getDesk } from '../table/desk.svelte';
  import Button from '../ui/Button.svelte';
  import DungeonActions from './DungeonActions.svelte';
  import RoomActions from './RoomActions.svelte';
  import { getWorkbench } from './workbench.svelte';

  const { id, room: sought }: { id: string; room?: string } = $props();
  const { session } = getDesk();
  const bench = getWorkbench();
  const camera = new Camera();
  const dungeon = $derived(dungeonOf(session.prep.campaign, id));
  const level = $derived(dungeon?.levels[0]);
  let picked = $derived(sought);
  let [width, height] = $state([0, 0]);

  $effect(() => {
    const frame = [width, height, level?.field ?? { width: 1, height: 1 }] as const;
    untrack(() => camera.frame(...frame));
  });
</script>

{#if dungeon && level}
  <header class="row">
    <Button onclick={() => (bench.opened = null)}>All dungeons</Button>
    <h2 class="grow">{dungeon.name}</h2>
    <DungeonActions {id} {dungeon} {level} />
  </header>
  <div class="body">
    <div class="view grow" bind:clientWidth={width} bind:clientHeight={height}>
      <div class="layer" style:translate="{camera.x}px {camera.y}px">
        <Terrain field={level.field} dressing={level} key={level} {camera} />
      </div>
    </div>
    <ul aria-label="The key">
      {#each level.rooms as room (room.id)}
        <li>
          <button onclick={() => (picked = room.id)}>{room.number} {room.name}</button>
          {#if picked === room.id}<RoomActions {id} {dungeon} {level} {room} />{/if}
        </li>
      {/each}
    </ul>
  </div>
{/if}

<style>
  .body {
    display: flex;
    height: calc(100% - 32px);
  }
  .view {
    position: relative;
    overflow: clip;
  }
  .layer {
    position: absolute;
  }
  ul {
    width: 280px;
    overflow-y: auto;
  }
</style>
