<script lang="ts">
  import { roomTitle } from '#shared/features/rooms/rooms';
  import { commandToStartRoomFight } from '#shared/prep/encounters/running';
  import { getPrep, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import PanelForm from '../panels/PanelForm.svelte';
  import RoomKey from './RoomKey.svelte';

  const { id }: { id: string } = $props();
  const session = getSession();
  const prep = getPrep();
  const table = getTableUi();
  const visit = $derived(session.state.exploration.visit);
  const room = $derived(visit?.level.rooms.find((each) => each.id === id));
</script>

{#if visit && room}
  {const command = $derived(commandToStartRoomFight(prep.campaign, session.state, id))}
  <PanelForm
    title={roomTitle(room)}
    confirm={command
      ? session.stage === 'fighting'
        ? 'They join the fight'
        : 'Begin the encounter'
      : undefined}
    cancel="Close"
    onconfirm={() => (command ? table.submit(command) : null)}
    unfocused
  >
    <RoomKey {visit} {room} />
    <div class="row">
      <Button onclick={() => table.send({ type: 'fogRoom', room: id, lifted: true })}>Reveal the room</Button>
      <Button onclick={() => table.send({ type: 'fogRoom', room: id, lifted: false })}>Cover it</Button>
    </div>
  </PanelForm>
{/if}
