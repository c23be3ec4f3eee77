<script lang="ts">
  import { chestsIn } from '#shared/features/spoils/plunder';
  import { roomAddress } from '#shared/prep/dungeon/dungeons';
  import { contentsOf } from '#shared/prep/loot/wording';
  import { getFocus } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { getEditor } from '../encounter-editor.svelte';

  /** The dungeon's loot in the encounter's room. The party finds it by exploring, so it is not part of the reward. */
  const focus = getFocus();
  const editor = getEditor();
  const level = $derived(editor.ground?.level);
  const room = $derived(editor.ground?.room);
  const dungeon = $derived(editor.encounter.room?.dungeon);
</script>

{#if dungeon && level && room}
  <section aria-label="Also in the room">
    <h3 class="caption">Also in the room</h3>
    {#if room.parcels?.length}<p>{contentsOf(editor.campaign, room)}</p>{/if}
    {#each chestsIn(level, room) as chest (chest.id)}<p>
        {chest.name}: {contentsOf(editor.campaign, chest)}
      </p>{/each}
    <Button onclick={() => focus.goTo('dungeons', roomAddress(dungeon, room.id))}>
      Add a chest in the dungeon
    </Button>
  </section>
{/if}
