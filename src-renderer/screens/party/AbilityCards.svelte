<script lang="ts">
  import { abilityTypeOf } from '#shared/features/roster/ability-type';
  import type { Creature } from '#shared/model/creature';
  import { abilitiesOf } from '#shared/rules/abilities';
  import { getSession, getTableUi } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import DesignCard from '../../widgets/DesignCard.svelte';
  import AbilityForm from '../table/panels/AbilityForm.svelte';

  const { creature, editable = false }: { creature: Creature; editable?: boolean } = $props();
  const session = getSession();
  const table = getTableUi();
  const { system } = session;
  const kind = abilityTypeOf(system);
  const list = $derived(system.sheet.abilities?.of(creature.sheet) ?? []);
  // A read-only sheet is printed for a player, so it lists only the lent abilities that players know of.
  const all = $derived([...list, ...(system.sheet.abilities?.lent?.(creature.sheet, !editable) ?? [])]);
</script>

<div class="cards">
  {#each all as raw, place (place)}
    {const action = $derived(abilitiesOf(system).actionFor(raw))}
    {const standing = $derived(action.standing?.(creature))}
    <div class="one">
      <DesignCard card={kind.card(raw, session.state.house)} />
      {#if editable}
        <div class="row">
          {#if standing}<span class="chip">{standing}</span>{/if}
          <span class="grow"></span>
          {#if place >= list.length}<small class="muted">Lent by an enchantment</small>{:else}<Button
              look="quiet"
              aria-label="Edit {action.label}"
              onclick={() => table.openFor(creature.id, AbilityForm, { raw })}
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
    <Button onclick={() => table.openFor(creature.id, AbilityForm)}>New {kind.noun}</Button>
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
