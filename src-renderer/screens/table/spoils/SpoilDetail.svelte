<script lang="ts">
  import { itemCardOf } from '#shared/features/spoils/cards';
  import { fittingsOf } from '#shared/features/spoils/comparing';
  import type { Spoil } from '#shared/model/spoils';
  import { heroesIn } from '#shared/model/state';
  import type { Command } from '#shared/rules/registered';
  import { getSession } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import ItemCard from '../../../ui/ItemCard.svelte';
  import KnowledgeButtons from '../../../widgets/KnowledgeButtons.svelte';
  import SaleForm from '../../../widgets/SaleForm.svelte';
  import ShowItem from '../../../widgets/ShowItem.svelte';

  const { spoil, send }: { spoil: Spoil; send: (command: Command) => string | null } = $props();
  const session = getSession();
  const { system } = session;
  const { id: item, name } = $derived(spoil);
  let selling = $state(false);
</script>

<div class="detail scrolls">
  <ItemCard card={itemCardOf(system, spoil, session.state.house)} />
  <div class="row">
    <KnowledgeButtons thing={spoil} where={{ item }} {send} />
    <ShowItem item={spoil} />
    <Button aria-label="Sell {name}" aria-pressed={selling} onclick={() => (selling = !selling)}>
      Sell…
    </Button>
    <Button
      look="quiet"
      aria-label="Leave {name} behind"
      onclick={() => send({ type: 'abandon', what: 'item', item })}
    >
      Leave behind
    </Button>
  </div>
  {#if selling}<SaleForm thing={spoil} where={{ item }} ondone={() => (selling = false)} />{/if}
  <ul>
    {#each heroesIn(session.state) as hero (hero.id)}
      {const [best, ...others] = $derived(fittingsOf(system, hero, spoil, session.state.house))}
      {const claim = (count: string, slot?: string): unknown =>
        send({ type: 'claim', creature: hero.id, item, count, ...(slot && { slot }) })}
      <li class="row">
        <strong class="clipped">{hero.name}</strong>
        <small class="grow">
          {#if best}
            <span class="muted">
              {best.replaces ? `In place of ${best.replaces.name}` : `${best.slot.label}: empty`}
            </span>
            {#each best.changes as { label, from, to } (label)}
              <span><span class="muted">{label} {from} →</span> {to}</span>
            {/each}
          {/if}
        </small>
        {#if spoil.count > 1}
          <Button aria-label="Give one {name} to {hero.name}" onclick={() => claim('1')}>Give one</Button>
        {/if}
        <Button aria-label="Give {name} to {hero.name}" onclick={() => claim('')}>
          {spoil.count > 1 ? 'Give all' : 'Give'}
        </Button>
        {#if best}
          <Button aria-label="Equip {hero.name} with {name}" onclick={() => claim('', best.slot.key)}>
            Equip
          </Button>
        {/if}
        {#each others as { slot } (slot.key)}
          <Button
            look="quiet"
            aria-label="{slot.label} of {hero.name}: {name}"
            onclick={() => claim('', slot.key)}
          >
            {slot.label}
          </Button>
        {/each}
      </li>
    {:else}
      <li class="muted">Add a hero to the party to give this to.</li>
    {/each}
  </ul>
</div>

<style>
  .detail {
    display: grid;
    align-content: start;
    gap: 10px;
  }
  .detail > :global(:first-child) {
    font-size: 15px;
  }
  li {
    gap: 6px;
    min-height: 42px;
    padding-block: 4px;
    border-top: 1px solid var(--line);
  }
  li > strong {
    flex: none;
    width: 100px;
    color: var(--party);
  }
  small {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
  }
  li :global(button) {
    flex: none;
    height: 28px;
  }
</style>
