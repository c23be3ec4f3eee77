<script lang="ts">
  import { findCreature } from '../../src-shared/play/state';
  import { getDesk } from './desk.svelte';
  import Guide from './Guide.svelte';
  import ActionPanel from './panels/ActionPanel.svelte';
  import AddPanel from './panels/AddPanel.svelte';
  import AmountPanel from './panels/AmountPanel.svelte';
  import ConditionPanel from './panels/ConditionPanel.svelte';
  import DicePrompt from './panels/DicePrompt.svelte';
  import EditPanel from './panels/EditPanel.svelte';
  import Objection from './panels/Objection.svelte';
  import RollPanel from './panels/RollPanel.svelte';
  import Sheet from './Sheet.svelte';

  const desk = getDesk();
  const { session } = desk;
</script>

<div class="dock">
  {#if desk.notice}<p class="notice card" role="alert">{desk.notice}</p>{/if}
  {#key session.pending ?? desk.panel}
    <!-- Read once, so that a panel which has just closed itself can still finish its handler. -->
    {const { pending } = session}
    {const { panel } = desk}
    {const edited = $derived(
      panel?.kind === 'edit' ? findCreature(session.state, panel.creature) : undefined,
    )}
    {#if pending?.kind === 'question'}
      <DicePrompt {pending} />
    {:else if pending}
      <Objection reason={pending.reason} />
    {:else if panel?.kind === 'action'}
      <ActionPanel action={panel.action} />
    {:else if panel?.kind === 'amount'}
      <AmountPanel type={panel.type} digits={panel.digits} />
    {:else if panel?.kind === 'condition'}
      <ConditionPanel />
    {:else if panel?.kind === 'add'}
      <AddPanel />
    {:else if panel?.kind === 'roll'}
      <RollPanel />
    {:else if edited}
      <EditPanel creature={edited} />
    {:else if desk.focused}
      <Sheet creature={desk.focused} />
    {:else}
      <Guide />
    {/if}
  {/key}
</div>

<style>
  /* Tall enough for the usual panels, so that the creatures above do not move under the pointer when one opens. */
  .dock {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    flex: none;
    min-height: 232px;
    max-height: calc(100% - 140px);
  }
  .notice {
    position: absolute;
    inset: auto 24px calc(100% + 22px);
    z-index: 2;
    padding: 8px 14px;
    border-color: var(--accent);
    box-shadow: var(--shadow);
    text-align: center;
  }
</style>
