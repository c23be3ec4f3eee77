<!-- The game's common actions as small buttons. Where the block's text is not showing, the creature's own join them. -->
<script lang="ts">
  import type { Creature } from '#shared/model/creature';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { KEYS } from '../controls/keys';
  import { allAttackEntry } from '../commands/rows';
  import { conditionEntry, damageEntry, healEntry, selectForMenu } from '../menus/creature-menu';
  import AbilityList from '../panels/AbilityList.svelte';
  import { abilityButtons, basicAttackOf, beginAction } from '../panels/actions';
  import CastPanel from '../panels/CastPanel.svelte';
  import { objectionsFor } from './objections';

  const { creature, withOwn }: { creature: Creature; withOwn: boolean } = $props();
  const session = getSession();
  const table = getTableUi();
  const { system } = session;
  const objectionTo = $derived(objectionsFor(session, creature));
  const isOpenToAll = $derived(
    session.stage === 'fighting' && session.system.round.anyoneMayAct?.(session.state),
  );

  const common = $derived(
    system.combat.actions.filter((action) => {
      const { shortcut, hasButton, relevant, anyTurn } = action;
      if (!(shortcut ?? hasButton) || (!withOwn && action === basicAttackOf(system))) return false;
      const isItsTime =
        isOpenToAll || (session.active ? creature.id === session.active.id || anyTurn : hasButton);
      return isItsTime && (relevant?.(creature, session.state) ?? true);
    }),
  );
  const own = $derived(
    withOwn
      ? abilityButtons(table).flatMap(({ action, actor }) => (actor.id === creature.id ? action : []))
      : [],
  );
  const all = $derived(allAttackEntry(table, creature));
  const byHand = [damageEntry(table), healEntry(table), conditionEntry(table)];
</script>

<div class="wrap smaller" role="toolbar" aria-label="Actions of {creature.name}">
  {#each [...common, ...own] as action (action.key)}
    {const objection = $derived(objectionTo(action))}
    {const standing = $derived(action.standing?.(creature))}
    <Button
      keys={action.shortcut}
      dimmed={objection !== null}
      title={objection ?? action.help}
      onclick={() => beginAction(table, action, creature)}
    >
      {action.label}{standing ? `, ${standing}` : ''}
    </Button>
  {/each}
  {#if all}<Button keys={all.keys} title={all.help} onclick={all.run}>{all.label}</Button>{/if}
  {#if system.content.spells}
    <Button
      keys={KEYS.cast}
      title="Cast or learn any spell"
      onclick={() => table.open(CastPanel, { firstActor: creature.id })}
    >
      Cast
    </Button>
  {/if}
  <Button keys={KEYS.abilities} onclick={() => table.open(AbilityList, { firstActor: creature.id })}>
    All actions
  </Button>
  {#each byHand as { label, keys, run } (label)}
    <Button
      look="quiet"
      {keys}
      title="By hand, to whomever you select"
      onclick={() => (table.selection.ids.length === 0 && selectForMenu(table, creature), run())}
    >
      {label}
    </Button>
  {/each}
</div>

<style>
  div {
    gap: 3px;
  }
  div :global(button) {
    height: 24px;
    padding-inline: 7px;
  }
  div :global(.quiet) {
    padding-inline: 3px;
  }
</style>
