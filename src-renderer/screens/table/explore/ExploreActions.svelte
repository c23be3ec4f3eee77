<script lang="ts">
  import type { Snippet } from 'svelte';
  import { chestAtHand } from '#shared/features/exploration/chests';
  import { kindOfDoor } from '#shared/features/exploration/doors';
  import { doorAtHand } from '#shared/features/exploration/doorways';
  import { SEARCH_MINUTES } from '#shared/features/exploration/searching';
  import { stairsAtHand } from '#shared/features/exploration/visits';
  import { getDesk } from '../../../state/table-ui.svelte';
  import Button from '../../../ui/Button.svelte';
  import More from '../../../widgets/More.svelte';
  import { EXPLORE_KEYS } from '../controls/keys';
  import { tryDoor } from './exploring';
  import { openChest, search, takeStairs } from './whereabouts';

  const { children }: { children: Snippet } = $props();
  const desk = getDesk();
  const door = $derived(doorAtHand(desk.session.state));
  const chest = $derived(chestAtHand(desk.session.state));
  const stair = $derived(stairsAtHand(desk.session.state)[0]);
</script>

<Button
  keys={EXPLORE_KEYS.search}
  title="For secret doors and traps in sight. It takes {SEARCH_MINUTES} minutes"
  onclick={() => search(desk)}
>
  Search
</Button>
<Button title="Rest, or let time pass" onclick={() => desk.open({ kind: 'time', how: 'rest' })}>Camp</Button>
<More>
  {@render children()}
  <Button keys={EXPLORE_KEYS.march} onclick={() => desk.open({ kind: 'march' })}>Order and light</Button>
  <Button
    title="The party leaves. The dungeon remembers what was done"
    onclick={() => desk.send({ type: 'leave' })}
  >
    Go home
  </Button>
</More>
<!-- A door and stairs come and go, so they stand last, where they move no other button. -->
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
