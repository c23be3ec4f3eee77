<script lang="ts">
  import { itemsOf, placesFor, slotsOf, wornIn } from '#shared/features/inventory/kit';
  import { itemCardOf, type ItemCard as Card } from '#shared/features/spoils/cards';
  import { isHero, type Creature } from '#shared/model/creature';
  import { isEnchanted } from '#shared/model/find';
  import type { Item } from '#shared/model/item';
  import { everyoneIn } from '#shared/model/state';
  import type { Command } from '#shared/rules/registered';
  import { getSession, getTableUi } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import ItemCard from '../../ui/ItemCard.svelte';
  import KnowledgeButtons from '../../widgets/KnowledgeButtons.svelte';
  import SaleForm from '../../widgets/SaleForm.svelte';
  import ShowItem from '../../widgets/ShowItem.svelte';
  import NewItemForm from './NewItemForm.svelte';

  const { hero }: { hero: Creature } = $props();
  const session = getSession();
  const table = getTableUi();
  const slots = slotsOf(session.system);
  const others = $derived(everyoneIn(session.state).filter((other) => isHero(other) && other.id !== hero.id));

  let selling: string | null = $state(null);

  const send = (command: Command): void => table.send(command);
  const cardOf = (item: Item): Card => ({
    ...itemCardOf(session.system, item, session.state.house),
    count: 1,
  });

  const loseCommand = ({ name }: Item, count: string, to?: string): Command => ({
    type: 'lose',
    creature: hero.id,
    item: name,
    count,
    ...(to && { to }),
  });
  const gainOneCommand = ({ name, design }: Item): Command => ({
    type: 'gain',
    targets: [hero.id],
    options: { name },
    ...(design && { design }),
  });
</script>

{#if slots.length > 0}
  <section aria-labelledby="in-use">
    <h3 id="in-use" class="caption">In use</h3>
    {#each slots.filter(({ slot }) => slot.worn(hero.sheet) ?? slot.isOpenTo?.(hero.sheet) ?? true) as place (place.slot.key)}
      {const { slot } = $derived(place)}
      {const item = $derived(wornIn(place, hero))}
      <div class="row line wrap">
        <span class="slot muted rigid">{slot.label}</span>
        {#if item}
          {const { name } = $derived(item)}
          <ItemCard card={cardOf(item)} />
          <KnowledgeButtons thing={item} where={{ creature: hero.id, item: slot.key }} {send} />
          <ShowItem {item} />
          <Button
            look="quiet"
            aria-label="Put away {name}"
            onclick={() => table.send({ type: 'equip', creature: hero.id, slot: slot.key })}
          >
            Put away
          </Button>
        {:else}<span class="muted grow">Nothing</span>{/if}
      </div>
    {/each}
  </section>
{/if}

<section aria-labelledby="pack">
  <h3 id="pack" class="caption">Pack</h3>
  <ul>
    {#each itemsOf(hero) as item (item.name)}
      {const { name, count, find } = $derived(item)}
      {const where = $derived({ creature: hero.id, item: name })}
      <li class="row line wrap">
        <span class="row count rigid">
          <button aria-label="One {name} fewer" onclick={() => table.send(loseCommand(item, '1'))}>−</button>
          <strong>{count}</strong>
          <button
            aria-label="One {name} more"
            disabled={isEnchanted(find)}
            onclick={() => table.send(gainOneCommand(item))}
          >
            +
          </button>
        </span>
        <ItemCard card={cardOf(item)} />
        {#if item.hidden}
          <span class="chip" title="Hidden from players until you reveal the step that gave it">Hidden</span>
        {/if}
        <KnowledgeButtons thing={item} {where} {send} />
        <ShowItem {item} />
        {#each placesFor(session.system, hero, item) as { slot } (slot.key)}
          <Button
            aria-label="Equip {name}: {slot.label}"
            onclick={() => table.send({ type: 'equip', creature: hero.id, item: name, slot: slot.key })}
          >
            {slot.label}
          </Button>
        {/each}
        {#if others.length > 0}
          <select
            class="muted"
            aria-label="Hand {name} to"
            onchange={({ currentTarget }) => {
              const to = currentTarget.value;
              currentTarget.value = '';
              table.send(loseCommand(item, '', to));
            }}
          >
            <option value="">Hand to…</option>
            {#each others as other (other.id)}<option value={other.id}>{other.name}</option>{/each}
          </select>
        {/if}
        <Button
          look="quiet"
          aria-label="Sell {name}"
          aria-pressed={selling === name}
          onclick={() => (selling = selling === name ? null : name)}
        >
          Sell…
        </Button>
        <Button look="quiet" aria-label="Drop {name}" onclick={() => table.send(loseCommand(item, ''))}>
          Drop
        </Button>
        {#if selling === name}<SaleForm thing={item} {where} ondone={() => (selling = null)} />{/if}
      </li>
    {/each}
  </ul>
  {#key hero.id}<NewItemForm hero={hero.id} hasGear={slots.length > 0} />{/key}
</section>

<style>
  .line {
    justify-content: end;
    min-height: 35px;
    padding-block: 4px;
    gap: 6px;
    border-bottom: 1px solid var(--line);
    font-size: 13px;
  }
  .line > :global(.item) {
    flex-basis: 30%;
  }
  .line > :global(button),
  select {
    flex: none;
    height: 26px;
    min-height: 0;
    padding-block: 0;
    font-size: 12.5px;
  }
  .line > :global(.quiet) {
    padding-inline: 6px;
  }
  select {
    width: 92px;
  }
  .slot,
  .count {
    min-width: 76px;
  }
  .count {
    justify-content: space-between;
    gap: 0;
  }
  .count button {
    width: 24px;
    height: 24px;
    border-radius: 5px;
    color: var(--muted);
    text-align: center;
  }
  .count button:disabled {
    opacity: 0.35;
  }
  .count button:hover:enabled {
    background: var(--card);
    color: var(--accent);
  }
</style>
