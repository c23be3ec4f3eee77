<script lang="ts">
  import type { Component } from 'svelte';
  import { getSession, getTableUi } from '../../state/contexts';
  import AbilityForm from './panels/AbilityForm.svelte';
  import ChoicePrompt from './panels/ChoicePrompt.svelte';
  import DicePrompt from './panels/DicePrompt.svelte';
  import ObjectionPrompt from './panels/ObjectionPrompt.svelte';
  import SpoilsPanel from './spoils/SpoilsPanel.svelte';

  const session = getSession();
  const table = getTableUi();
</script>

<div class={['dock', { wide: table.isOpen(AbilityForm) || (table.isOpen(SpoilsPanel) && !session.pending) }]}>
  {#key (!session.isPast && session.pending) || table.panel}
    <!-- Read once, so that a panel which has just closed itself can still finish its handler. -->
    {const pending = session.isPast ? null : session.pending}
    {const { panel } = table}
    {const creature = $derived(panel?.subject?.())}
    {#if pending?.kind === 'objection'}
      <ObjectionPrompt reason={pending.reason} command={pending.command} />
    {:else if pending?.question.kind === 'dice'}
      <DicePrompt question={pending.question} facts={pending.facts} rolls={pending.rolls} />
    {:else if pending?.question.kind === 'choice'}
      <ChoicePrompt question={pending.question} facts={pending.facts} />
    {:else if panel && (creature || !panel.subject)}
      {const Content = panel.component as Component<object>}
      <Content {...panel.props} {...panel.subject && { creature }} />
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
