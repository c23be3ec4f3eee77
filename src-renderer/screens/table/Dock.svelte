<script lang="ts">
  import { everyoneIn } from '#shared/model/state';
  import { getDesk } from '../../state/table-ui.svelte';
  import AfflictPanel from './clock/AfflictPanel.svelte';
  import NursePanel from './clock/NursePanel.svelte';
  import TimePanel from './clock/TimePanel.svelte';
  import DoorPanel from './explore/DoorPanel.svelte';
  import FogPanel from './explore/FogPanel.svelte';
  import MarchPanel from './explore/MarchPanel.svelte';
  import RoomCard from './explore/RoomCard.svelte';
  import RoomPanel from './explore/RoomPanel.svelte';
  import { isMustering } from './explore/whereabouts';
  import MeasurePanel from './field/MeasurePanel.svelte';
  import PaintPanel from './field/PaintPanel.svelte';
  import Guide from './fight/Guide.svelte';
  import Sheet from './fight/Sheet.svelte';
  import AbilityForm from './panels/AbilityForm.svelte';
  import AbilityList from './panels/AbilityList.svelte';
  import ActionPanel from './panels/ActionPanel.svelte';
  import AddPanel from './panels/AddPanel.svelte';
  import AmountPanel from './panels/AmountPanel.svelte';
  import ChoicePrompt from './panels/ChoicePrompt.svelte';
  import ConditionPanel from './panels/ConditionPanel.svelte';
  import DicePrompt from './panels/DicePrompt.svelte';
  import EditPanel from './panels/EditPanel.svelte';
  import GroupPanel from './panels/GroupPanel.svelte';
  import NotePanel from './panels/NotePanel.svelte';
  import Objection from './panels/Objection.svelte';
  import PanelForm from './panels/PanelForm.svelte';
  import RollPanel from './panels/RollPanel.svelte';
  import FightPanel from './scenes/FightPanel.svelte';
  import ScenePanel from './scenes/ScenePanel.svelte';
  import { shownScene } from './scenes/staging.svelte';
  import SpoilsPanel from './spoils/SpoilsPanel.svelte';
  import TrapPanel from './traps/TrapPanel.svelte';

  const desk = getDesk();
  const { session } = desk;
</script>

<div
  class={[
    'dock',
    { wide: desk.panel?.kind === 'ability' || (desk.panel?.kind === 'spoils' && !session.pending) },
  ]}
>
  {#key (!desk.isPast && session.pending) || desk.panel}
    <!-- Read once, so that a panel which has just closed itself can still finish its handler. -->
    {const pending = desk.isPast ? null : session.pending}
    {const { panel } = desk}
    {const subject = $derived(
      panel && 'creature' in panel
        ? everyoneIn(session.state).find(({ id }) => id === panel.creature)
        : undefined,
    )}
    {#if pending?.kind === 'objection'}
      <Objection reason={pending.reason} command={pending.command} />
    {:else if pending?.question.kind === 'dice'}
      <DicePrompt question={pending.question} facts={pending.facts} rolls={pending.rolls} />
    {:else if pending?.question.kind === 'choice'}
      <ChoicePrompt question={pending.question} facts={pending.facts} />
    {:else if panel?.kind === 'action'}
      <ActionPanel action={panel.action} firstActor={panel.actor} firstOptions={panel.options} />
    {:else if panel?.kind === 'amount'}
      <AmountPanel type={panel.type} digits={panel.digits} />
    {:else if panel?.kind === 'condition'}
      <ConditionPanel />
    {:else if panel?.kind === 'add'}
      <AddPanel side={panel.side} />
    {:else if panel?.kind === 'roll'}
      <RollPanel first={panel} />
    {:else if panel?.kind === 'group'}
      <GroupPanel first={panel} />
    {:else if panel?.kind === 'scene'}
      <ScenePanel />
    {:else if panel?.kind === 'sceneFight'}
      <FightPanel />
    {:else if panel?.kind === 'time'}
      <TimePanel how={panel.how} />
    {:else if panel?.kind === 'afflict'}
      <AfflictPanel spreading={panel.spreading} />
    {:else if panel?.kind === 'nurse' && subject}
      <NursePanel patient={subject} affliction={panel.affliction} />
    {:else if panel?.kind === 'spoils'}
      <SpoilsPanel />
    {:else if panel?.kind === 'note'}
      <NotePanel />
    {:else if panel?.kind === 'paint'}
      <PaintPanel />
    {:else if panel?.kind === 'room'}
      <RoomPanel id={panel.room} />
    {:else if panel?.kind === 'door'}
      <DoorPanel id={panel.door} />
    {:else if panel?.kind === 'fog'}
      <FogPanel />
    {:else if panel?.kind === 'march'}
      <MarchPanel />
    {:else if panel?.kind === 'measure'}
      <MeasurePanel />
    {:else if panel?.kind === 'traps'}
      <TrapPanel />
    {:else if panel?.kind === 'abilities'}
      <AbilityList />
    {:else if panel?.kind === 'sheet' && desk.focused}
      <PanelForm title="Sheet" unfocused><Sheet creature={desk.focused} /></PanelForm>
    {:else if panel?.kind === 'edit' && subject}
      <EditPanel creature={subject} />
    {:else if panel?.kind === 'ability' && subject}
      <AbilityForm creature={subject} raw={panel.raw} />
    {:else if session.state.exploration.visit && !isMustering(session.state) && !desk.isPast && !session.state.scene}
      <RoomCard visit={session.state.exploration.visit} />
    {:else if session.state.field && desk.stage !== 'fighting' && !desk.isPast && !shownScene(desk)}
      <Guide />
    {/if}
  {/key}
</div>

<style>
  .dock:has(:global(*)) {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
    padding: 8px;
  }
  .wide {
    position: absolute;
    inset: 0 var(--side-width) 0 0;
    z-index: 4;
    background: var(--panel);
  }
</style>
