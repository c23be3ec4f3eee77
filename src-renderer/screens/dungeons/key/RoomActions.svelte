<script lang="ts">
  import type { Dungeon, Level, Room } from '#shared/model/dungeon';
  import { changeLevel } from '#shared/prep/dungeon/dungeons';
  import { rerollRoom } from '#shared/prep/dungeon/generate/reroll';
  import { stockOf } from '#shared/prep/dungeon/generate/stock';
  import { encounterInRoom } from '#shared/prep/encounters/encounters';
  import { encounterForRoom } from '#shared/prep/encounters/making';
  import { withHoard } from '#shared/prep/loot/hoard';
  import { getFocus, getNotices, getPrep, getSession } from '../../../state/contexts';
  import { getWorkbench } from '../../../state/workbench.svelte';
  import Button from '../../../ui/Button.svelte';
  import { bind } from '../../../ui/keys';

  const { id, dungeon, level, room }: { id: string; dungeon: Dungeon; level: Level; room: Room } = $props();
  const session = getSession();
  const prep = getPrep();
  const notices = getNotices();
  const focus = getFocus();

  const reroll = (): void =>
    notices.say(
      prep.change((campaign) =>
        withHoard(campaign, session.game, `Stock room ${room.number}`, (stow) =>
          changeLevel(
            campaign,
            { dungeon: id, level: level.id },
            `Reroll room ${room.number}`,
            (now, newId) => rerollRoom(dungeon, now, room, stockOf(campaign, session.state), newId, stow),
          ),
        ),
      ),
    );

  function openEncounter(): void {
    let encounter = '';
    prep.change((campaign) => (encounter = encounterForRoom(campaign, id, level.id, room)));
    focus.goTo('encounters', encounter);
  }

  getWorkbench().addKeys(() => [bind('Shift+G', 'Reroll this room', reroll)]);
</script>

<div class="row small">
  <Button title="Forecast it, and add waves, traps and a reward" onclick={openEncounter}>
    {encounterInRoom(prep.campaign, id, room.id) ? 'Open its encounter' : 'Make it an encounter'}
  </Button>
  <Button
    keys="Shift+G"
    aria-label="Reroll this room"
    title="New scenery, text, foes, traps and loot. Its walls and doors stay."
    onclick={reroll}
  >
    Reroll
  </Button>
</div>

<style>
  div {
    gap: 6px;
  }
  div > :global(button) {
    flex: auto;
    padding-inline: 6px;
  }
</style>
