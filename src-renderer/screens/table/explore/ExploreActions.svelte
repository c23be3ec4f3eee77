<script lang="ts">
  import { chestAtHand } from '#shared/features/exploration/chests';
  import { kindOfDoor } from '#shared/features/exploration/doors';
  import { doorAtHand } from '#shared/features/exploration/doorways';
  import { SEARCH_MINUTES } from '#shared/features/exploration/searching';
  import { stairsAtHand } from '#shared/features/exploration/visits';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import TimePanel from '../clock/TimePanel.svelte';
  import { EXPLORE_KEYS } from '../controls/keys';
  import { tryDoor } from './exploring';
  import { openChest, search, takeStairs } from './moves';

  const session = getSession();
  const table = getTableUi();
  const door = $derived(doorAtHand(session.state));
  const chest = $derived(chestAtHand(session.state));
  const stair = $derived(stairsAtHand(session.state)[0]);
</script>

<Button
  keys={EXPLORE_KEYS.search}
  title="For secret doors and traps in sight. It takes {SEARCH_MINUTES} minutes"
  onclick={() => search(table)}
>
  Search
</Button>
<Button title="Rest, or let time pass" onclick={() => table.open(TimePanel, { how: 'rest' })}>Camp</Button>
<!-- The door, chest and stairs buttons come and go, so they are last, where they shift no other button. -->
{#if door}
  <Button keys={EXPLORE_KEYS.door} onclick={() => door && tryDoor(table, door)}>
    {door.open ? 'Shut' : door.locked ? 'Try' : 'Open'}
    {kindOfDoor(door)}
  </Button>
{/if}
{#if chest}
  <Button onclick={() => chest && openChest(table, chest)}>Open {chest.name.toLowerCase()}</Button>
{/if}
{#if stair}
  <Button keys={EXPLORE_KEYS.stairs} onclick={() => stair && takeStairs(table, stair)}>
    Stairs {stair.to === null ? 'out' : stair.way}
  </Button>
{/if}
{#if !door && !chest && !stair}
  <span class="muted clipped">
    Click a tile to walk there, or a door to open it. Drag a hero to go alone.
  </span>
{/if}
