<script lang="ts">
  import { dequal } from 'dequal';
  import { roomTitle } from '#shared/features/rooms/rooms';
  import type { Visit } from '#shared/model/exploration';
  import { copyIn } from '#shared/model/level';
  import { latestCopyOf } from '#shared/prep/encounters/visiting';
  import { getPrep, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { currentRoom } from './party-location';
  import RoomButtons from './RoomButtons.svelte';
  import RoomKey from './RoomKey.svelte';

  /** Shows the key of the room that the DM has asked for, or else of the party's. */
  const { visit }: { visit: Visit } = $props();
  const session = getSession();
  const prep = getPrep();
  const table = getTableUi();
  const { reader } = table;

  const partysRoom = $derived(currentRoom(session.state));
  const room = $derived(visit.level.rooms.find(({ id }) => id === reader.room) ?? partysRoom);
  const isElsewhere = $derived(room !== partysRoom);
  // These are derived separately, so that a step which changes none of them does not compare the whole map again.
  const dungeon = $derived(visit.dungeon);
  const level = $derived(visit.level);
  const foes = $derived(visit.foes);
  const parcels = $derived(visit.parcels);
  const fights = $derived(visit.fights);
  const wandering = $derived(visit.wandering);
  const changes = $derived.by(() => {
    const latest = latestCopyOf(prep.campaign, { dungeon, level });
    return dequal(latest, copyIn({ dungeon, level, foes, parcels, fights, wandering })) ? undefined : latest;
  });

  // The tab follows the party again once it has moved on, or once another tab has been up.
  const place = $derived(`${level.id} ${visit.room}`);
  $effect(() => {
    void place;
    return () => void (reader.room = null);
  });
</script>

<section class="stack" aria-label={isElsewhere ? 'Another room' : 'Where the party is'}>
  {#if isElsewhere}
    <button type="button" class="text-link" onclick={() => reader.showRoom(null)}>
      <span aria-hidden="true">←</span> Back to {partysRoom ? 'the party’s room' : 'the party'}
    </button>
  {/if}
  {#if changes}
    <div class="row changes">
      <span class="grow muted">This level has been edited.</span>
      <Button onclick={() => table.send({ type: 'enter', copy: changes })}>Update the map</Button>
    </div>
  {/if}
  {#if room}
    <h2 class="breaks">{roomTitle(room)}</h2>
    {#if !session.isPast}<RoomButtons room={room.id} />{/if}
    <RoomKey {visit} {room} />
  {:else}
    <h2 class="breaks">{level.rooms.length > 0 ? 'In the passages' : level.name}</h2>
    <p class="muted">
      The party has not seen what is dimmed.
      {#if level.rooms.length > 0}Click a room’s number to read its key.{/if}
    </p>
  {/if}
</section>

<style>
  section {
    gap: 10px;
    font-size: 13px;
  }
  .text-link {
    justify-self: start;
  }
  .changes :global(button) {
    height: 26px;
  }
</style>
