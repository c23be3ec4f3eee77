<script lang="ts">
  import { isExploring } from '#shared/features/rooms/rooms';
  import { areAllies, hasHp } from '#shared/model/creature';
  import { isOut } from '#shared/rules/rounds/turns';
  import type { Action } from '#shared/rules/system/actions';
  import { fightResultOf } from '#shared/views/fight-result';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { KEYS } from '../controls/keys';
  import ExploreActions from '../explore/ExploreActions.svelte';
  import { isFightAtHand, mainButtonInDungeon } from '../explore/party-location';
  import { abilityButtons, actCommand, beginAction, listName } from '../panels/actions';
  import AmountPanel from '../panels/AmountPanel.svelte';
  import ConditionPanel from '../panels/ConditionPanel.svelte';
  import SceneButtons from '../scenes/SceneButtons.svelte';
  import EndFightPrompt from './EndFightPrompt.svelte';
  import { MAIN_BUTTON, pressMainButton, toggleAbilities } from './moves';
  import SuggestedTurn from './SuggestedTurn.svelte';

  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();

  const actions = $derived([
    ...session.system.combat.actions.filter(
      ({ shortcut, relevant, betweenFights }) =>
        shortcut && (session.active ? (relevant?.(session.active, session.state) ?? true) : betweenFights),
    ),
    ...abilityButtons(session),
  ]);
  const inDungeon = $derived(mainButtonInDungeon(session));
  const isOnlyExploring = $derived(isExploring(session.state) && !inDungeon && !isFightAtHand(session.state));
  const result = $derived(fightResultOf(session.system, session.state));

  /**
   * The rules' objection to the active creature taking an action, or null if it is allowed against at least
   * one enemy.
   */
  function objectionTo(action: Action<unknown>): string | null {
    const { active } = session;
    if (!active || session.pending || action.collective) return null;
    const targets = action.targeted
      ? session.order
          .filter((other) => !areAllies(other, active) && hasHp(other) && !isOut(other))
          .map(({ id }) => [id])
      : [[]];
    let first: string | null = null;
    for (const ids of targets) {
      const objection = session.objectionTo(actCommand(action, active, ids));
      if (objection === null) return null;
      first ??= objection;
    }
    return first;
  }
</script>

{#snippet actionButtons()}
  {#if session.stage !== 'fighting'}<SceneButtons />{/if}
  {#each actions as action (action.key)}
    {const objection = $derived(objectionTo(action))}
    {const standing = $derived(session.active && action.standing?.(session.active))}
    <Button
      keys={action.shortcut}
      dimmed={objection !== null}
      title={objection ?? action.help}
      onclick={() => beginAction(table, action)}
    >
      {action.label}{standing ? `, ${standing}` : ''}
    </Button>
  {/each}
{/snippet}

{#snippet list()}
  <Button keys={KEYS.abilities} disabled={session.order.length === 0} onclick={() => toggleAbilities(table)}>
    {listName(session.system)}
  </Button>
{/snippet}

<div class="bar small stack" role="toolbar" aria-label="Actions">
  {#if result && !session.isPast}<EndFightPrompt {result} />{/if}
  <div class="row">
    {#if session.active && selection.focused !== session.active}<strong class="clipped accent bold">
        {session.active.name}
      </strong>{/if}
    {#if isExploring(session.state) && !session.state.scene}
      <ExploreActions>{@render actionButtons()}</ExploreActions>
    {:else}
      {@render actionButtons()}
      {#if session.stage === 'fighting'}{@render list()}{/if}
    {/if}
  </div>
  <div class="row">
    <Button keys={KEYS.damage} onclick={() => table.open(AmountPanel, { type: 'damage' })}>Damage</Button>
    <Button keys={KEYS.heal} onclick={() => table.open(AmountPanel, { type: 'heal' })}>Heal</Button>
    <Button keys={KEYS.condition} onclick={() => table.open(ConditionPanel)}>Condition</Button>
    {#if session.stage !== 'fighting'}{@render list()}{/if}
    <SuggestedTurn />
    <Button
      look={result?.isOver || isOnlyExploring ? 'plain' : 'primary'}
      keys={KEYS.onward}
      onclick={() => pressMainButton(table)}
    >
      {session.state.scene
        ? 'Turn into a fight'
        : (inDungeon?.label ??
          session.system.presentation.track?.(session.state)?.onward ??
          MAIN_BUTTON[session.stage].label)}
    </Button>
  </div>
</div>

<style>
  .bar {
    gap: 5px;
  }
  strong {
    order: 1;
  }
  strong::before {
    content: 'by ';
    color: var(--muted);
    font-weight: 400;
  }
  .row {
    flex-wrap: wrap;
    gap: 4px;
  }
  .bar :global(button) {
    height: 30px;
    gap: 4px;
    padding-inline: 6px;
  }
</style>
