<script lang="ts">
  import { isExploring } from '#shared/features/rooms/rooms';
  import { areAllies, hasHp, type Creature } from '#shared/model/creature';
  import { isOut } from '#shared/rules/rounds/turns';
  import type { Action } from '#shared/rules/system/actions';
  import { fightResultOf } from '#shared/views/fight-result';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { KEYS } from '../controls/keys';
  import ExploreActions from '../explore/ExploreActions.svelte';
  import { isFightAtHand, mainButtonInDungeon } from '../explore/party-location';
  import { abilityButtons, actCommand, beginAction } from '../panels/actions';
  import AmountPanel from '../panels/AmountPanel.svelte';
  import ConditionPanel from '../panels/ConditionPanel.svelte';
  import SceneButtons from '../scenes/SceneButtons.svelte';
  import EndFightPrompt from './EndFightPrompt.svelte';
  import { MAIN_BUTTON, pressMainButton, toggleAbilities } from './moves';
  import SuggestedTurn from './SuggestedTurn.svelte';

  const session = getSession();
  const selection = getSelection();
  const table = getTableUi();

  const actions = $derived(
    session.system.combat.actions.filter(
      ({ shortcut, relevant, betweenFights }) =>
        shortcut && (session.active ? (relevant?.(session.active, session.state) ?? true) : betweenFights),
    ),
  );
  const inDungeon = $derived(mainButtonInDungeon(session));
  const isOnlyExploring = $derived(isExploring(session.state) && !inDungeon && !isFightAtHand(session.state));
  const result = $derived(fightResultOf(session.system, session.state));

  /**
   * The rules' objection to a creature taking an action, or null if it is allowed against at least
   * one enemy.
   */
  function objectionTo(action: Action<unknown>, actor: Creature | undefined): string | null {
    if (!actor || session.pending || action.collective) return null;
    const targets = action.targeted
      ? session.order
          .filter((other) => !areAllies(other, actor) && hasHp(other) && !isOut(other))
          .map(({ id }) => [id])
      : [[]];
    let first: string | null = null;
    for (const ids of targets) {
      const objection = session.objectionTo(actCommand(action, actor, ids));
      if (objection === null) return null;
      first ??= objection;
    }
    return first;
  }
</script>

{#snippet button(action: Action<unknown>, owner?: Creature)}
  {const actor = $derived(owner ?? session.active)}
  {const objection = $derived(objectionTo(action, actor))}
  {const standing = $derived(actor && action.standing?.(actor))}
  <Button
    keys={action.shortcut}
    dimmed={objection !== null}
    title={objection ?? action.help}
    onclick={() => beginAction(table, action, owner)}
  >
    {owner && owner.id !== session.active?.id ? `${owner.name}: ` : ''}{action.label}{standing
      ? `, ${standing}`
      : ''}
  </Button>
{/snippet}

{#snippet actionButtons()}
  {#if session.stage !== 'fighting'}<SceneButtons />{/if}
  {#each actions as action (action.key)}{@render button(action)}{/each}
  {#each abilityButtons(table) as { action, actor } (`${actor.id} ${action.key}`)}
    {@render button(action, actor)}
  {/each}
{/snippet}

{#snippet list()}
  <Button keys={KEYS.abilities} disabled={session.order.length === 0} onclick={() => toggleAbilities(table)}>
    Abilities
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
