<script lang="ts">
  import { roomTitle } from '#shared/features/rooms/rooms';
  import { commandToRouse } from '#shared/prep/encounters/running';
  import { getDesk } from '../../../state/table-ui.svelte';
  import Button from '../../../ui/Button.svelte';
  import PanelForm from '../panels/PanelForm.svelte';
  import RoomKey from './RoomKey.svelte';

  const { id }: { id: string } = $props();
  const desk = getDesk();
  const { session } = desk;
  const visit = $derived(session.state.exploration.visit);
  const room = $derived(visit?.level.rooms.find((each) => each.id === id));
</script>

{#if visit && room}
  {const command = $derived(commandToRouse(session.prep.campaign, session.state, id))}
  <PanelForm
    title={roomTitle(room)}
    confirm={command
      ? desk.stage === 'fighting'
        ? 'They join the fight'
        : 'Begin the encounter'
      : undefined}
    cancel="Close"
    onconfirm={() => (command ? desk.submit(command) : null)}
    unfocused
  >
    <RoomKey {visit} {room} />
    <div class="row">
      <Button onclick={() => desk.send({ type: 'fogRoom', room: id, lifted: true })}>Reveal the room</Button>
      <Button onclick={() => desk.send({ type: 'fogRoom', room: id, lifted: false })}>Cover it</Button>
    </div>
  </PanelForm>
{/if}
