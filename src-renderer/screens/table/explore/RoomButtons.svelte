<script lang="ts">
  import { commandToStartRoomFight } from '#shared/prep/encounters/running';
  import { getPrep, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';

  /** What the DM can do with a room of this level. `room` is its id. */
  const { room }: { room: string } = $props();
  const session = getSession();
  const prep = getPrep();
  const table = getTableUi();
  const command = $derived(commandToStartRoomFight(prep.campaign, session.state, room));
  // Before a fight in the party's own room, the bar's main button is this one. It is repeated only on request.
  const isInBar = $derived(session.stage === 'setup' && table.reader.room === null);
</script>

<div class="wrap">
  {#if command && !isInBar}
    <Button look="primary" data-room-fight onclick={() => table.send(command)}>
      {session.stage === 'fighting' ? 'They join the fight' : 'Begin the encounter'}
    </Button>
  {/if}
  <Button onclick={() => table.send({ type: 'fogRoom', room, lifted: true })}>Reveal the room</Button>
  <Button onclick={() => table.send({ type: 'fogRoom', room, lifted: false })}>Cover it</Button>
</div>

<style>
  div {
    gap: 6px;
  }
  div > :global(button) {
    height: 26px;
  }
  div > :global([data-room-fight]) {
    width: 100%;
  }
</style>
