<script lang="ts">
  import { chestsIn, isLooted, lootLeftIn, parcelsIn } from '#shared/features/spoils/plunder';
  import { tileText } from '#shared/grid/geometry';
  import type { Room } from '#shared/model/dungeon';
  import type { Visit } from '#shared/model/exploration';
  import { contentsText } from '#shared/prep/loot/wording';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import LiveText from '../../../widgets/LiveText.svelte';
  import { openChest } from './moves';

  const { visit, room }: { visit: Visit; room: Room } = $props();
  const session = getSession();
  const table = getTableUi();
  const parcels = $derived(parcelsIn(visit, room));
</script>

{#if room.loot.trim() || parcels.length > 0}
  {const isTaken = $derived(isLooted(session.state, room))}
  {const shown = $derived(isTaken ? { parcels, text: room.loot } : lootLeftIn(session.state, room))}
  <div class={['breaks', 'stack', 'part', { muted: isTaken }]}>
    <div class="row">
      <h3 class="caption grow">Loot{isTaken ? ', taken' : ''}</h3>
      {#if !isTaken}
        <Button onclick={() => table.send({ type: 'plunder', room: room.id })}>Take the loot</Button>
      {/if}
    </div>
    {#each shown.parcels as { id, items } (id)}<p>{contentsText(items)}</p>{/each}
    {#if shown.text.trim()}<LiveText text={shown.text} note from={{ dungeon: visit.dungeon.id }} />{/if}
  </div>
{/if}
{#each chestsIn(visit.level, room) as chest (chest.id)}
  {const isEmptied = $derived(isLooted(session.state, chest))}
  {const held = $derived(isEmptied ? parcelsIn(visit, chest) : lootLeftIn(session.state, chest).parcels)}
  <div class={['breaks', 'stack', 'part', { muted: isEmptied }]}>
    <div class="row">
      <h3 class="caption grow">{chest.name} at {tileText(chest.at)}{isEmptied ? ', emptied' : ''}</h3>
      {#if !isEmptied}<Button onclick={() => openChest(table, chest)}>Open it</Button>{/if}
    </div>
    <p>{contentsText(held.flatMap(({ items }) => items))}</p>
  </div>
{/each}

<style>
  .part {
    gap: 4px;
  }
  .part :global(button) {
    height: 24px;
    font-size: 12px;
  }
</style>
