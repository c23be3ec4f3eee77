<script lang="ts">
  import { kindOfDoor } from '../../src-shared/play/exploration/doors';
  import { doorAtHand } from '../../src-shared/play/exploration/doorways';
  import { chestAtHand } from '../../src-shared/play/exploration/plunder';
  import { SEARCH_MINUTES } from '../../src-shared/play/exploration/searching';
  import { stairsAtHand } from '../../src-shared/play/exploration/visits';
  import { getDesk } from '../table/desk.svelte';
  import Button from '../ui/Button.svelte';
  import { EXPLORE_KEYS, openChest, search, takeStairs, tryDoor } from './exploring';

  const desk = getDesk();
  const door = $derived(doorAtHand(desk.session.state));
  const chest = $derived(chestAtHand(desk.session.state));
  const stair = $derived(stairsAtHand(desk.session.state)[0]);
</script>

<!-- A door and stairs come and go, so they stand last, where they move no other button. -->
<div class="row" role="group" aria-label="Exploring">
  <Button
    keys={EXPLORE_KEYS.search}
    title="For secret doors and traps in sight. It takes {SEARCH_MINUTES} minutes"
    onclick={() => search(desk)}
  >
    Search
  </Button>
  <Button
    keys={EXPLORE_KEYS.march}
    title="Marching order and light"
    onclick={() => desk.open({ kind: 'march' })}
  >
    Order
  </Button>
  <Button title="Rest, or let time pass" onclick={() => desk.open({ kind: 'time', how: 'rest' })}>
    Camp
  </Button>
  <Button
    title="The party leaves. The dungeon remembers what was done"
    onclick={() => desk.send({ type: 'leave' })}
  >
    Go home
  </Button>
  {#if door}
    <Button keys={EXPLORE_KEYS.door} onclick={() => door && tryDoor(desk, door)}>
      {door.open ? 'Shut' : door.locked ? 'Try' : 'Open'}
      {kindOfDoor(door)}
    </Button>
  {/if}
  {#if chest}
    <Button onclick={() => chest && openChest(desk, chest)}>Open {chest.name.toLowerCase()}</Button>
  {/if}
  {#if stair}
    <Button keys={EXPLORE_KEYS.stairs} onclick={() => stair && takeStairs(desk, stair)}>
      Stairs {stair.to === null ? 'out' : stair.way}
    </Button>
  {/if}
</div>

<style>
  div {
    flex-wrap: wrap;
    gap: 5px;
  }
</style>
