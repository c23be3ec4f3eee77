<script lang="ts">
  import type { Creature } from '#shared/model/creature';
  import { actionFor } from '#shared/rules/abilities';
  import { cardOf } from '#shared/rules/activity-text/card';
  import { abilitiesOn, repertoireOf } from '#shared/rules/repertoire';
  import { blockEntriesOf } from '#shared/rules/stat-block';
  import { getSession, getTableUi } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import DesignCard from '../../widgets/DesignCard.svelte';
  import AbilityForm from '../table/panels/AbilityForm.svelte';

  const { creature, editable = false }: { creature: Creature; editable?: boolean } = $props();
  const table = getTableUi();
  const session = getSession();
  const { system } = session;
  const list = $derived(abilitiesOn(creature.sheet));
  // A read-only sheet is printed for a player, so it lists only the lent abilities that players know of.
  const lent = $derived(repertoireOf(system, creature.sheet).lent.filter(({ known }) => editable || known));
  const all = $derived([...list, ...lent.map(({ activity }) => activity)]);
  // A total could give an unknown enchantment away, so the player's sheet has none.
  const withTotals = $derived(
    editable && system.presentation.printed ? blockEntriesOf(system, session.state, creature) : [],
  );
</script>

<div class="cards">
  {#each all as ability, place (place)}
    {const action = $derived(actionFor(system, ability))}
    {const standing = $derived(action.standing?.(creature))}
    {const shown = $derived(withTotals.find(({ activity }) => activity === ability)?.own ?? ability)}
    <div class="one">
      <DesignCard card={cardOf(system.combat.activities.terms, shown)} />
      {#if editable}
        <div class="row">
          {#if standing}<span class="chip">{standing}</span>{/if}
          <span class="grow"></span>
          {#if place >= list.length}<small class="muted">Lent by gear</small>{:else}<Button
              look="quiet"
              aria-label="Edit {action.label}"
              onclick={() => table.openFor(creature.id, AbilityForm, { ability })}
            >
              Edit
            </Button>{/if}
        </div>
      {/if}
    </div>
  {/each}
</div>
{#if editable}
  <div class="row">
    <Button onclick={() => table.openFor(creature.id, AbilityForm)}>New ability</Button>
    {#if list.length === 0}<span class="muted">{creature.name} has none yet.</span>{/if}
  </div>
{/if}

<style>
  .cards {
    columns: 270px;
    column-gap: 10px;
  }
  .cards:not(:has(*)) {
    display: none;
  }
  .one {
    padding-bottom: 8px;
    break-inside: avoid;
  }
  .one :global(button) {
    height: 24px;
    font-size: 12.5px;
  }
</style>
