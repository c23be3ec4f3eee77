<script lang="ts">
  import type { Room } from '#shared/model/dungeon';
  import { encounterInRoom } from '#shared/prep/encounters/encounters';
  import { encounterForRoom } from '#shared/prep/encounters/making';
  import { getFocus, getPrep } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';

  /** In the dungeon editor, the way to a room's encounter. */
  const { dungeon, level, room }: { dungeon: string; level: string; room: Room } = $props();
  const prep = getPrep();
  const focus = getFocus();

  function open(): void {
    let id = '';
    prep.change((campaign) => (id = encounterForRoom(campaign, dungeon, level, room)));
    focus.goTo('encounters', id);
  }
</script>

<Button title="Forecast it, and add waves, traps and a reward" onclick={open}>
  {encounterInRoom(prep.campaign, dungeon, room.id) ? 'Open its encounter' : 'Make it an encounter'}
</Button>
