<script lang="ts">
  import { untrack } from 'svelte';
  import { itemsOf, itemText } from '#shared/features/inventory/kit';
  import { heroesIn } from '#shared/model/state';
  import { getSession } from '../../state/contexts';
  import SaleForm from '../SaleForm.svelte';

  const session = getSession();
  const things = $derived(
    heroesIn(session.state).flatMap((hero) =>
      itemsOf(hero).map((item) => ({ key: `${hero.id} ${item.name}`, hero, item })),
    ),
  );
  let chosen = $state('');
  const thing = $derived(things.find(({ key }) => key === chosen));
</script>

{#if things.length > 0}
  <select class="muted" aria-label="Sell something" bind:value={chosen}>
    <option value="">Sell something…</option>
    {#each things as { key, hero, item } (key)}<option value={key}>
        {hero.name}: {itemText(item)}
      </option>{/each}
  </select>
{/if}
{#if thing}
  {#key thing.item}
    {const { hero, item } = untrack(() => thing)}
    <SaleForm thing={item} where={{ creature: hero.id, item: item.name }} ondone={() => (chosen = '')} />
  {/key}
{/if}

<style>
  select {
    width: auto;
    margin-block: 6px;
  }
</style>
