<!-- Who buys a ware, how many and at what price, with what that comes to. -->
<script lang="ts" module>
  /** The same hero often buys several things. */
  let lastBuyer: string | undefined;
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { COUNT } from '#shared/features/inventory/kit';
  import { PRICE } from '#shared/features/inventory/prices';
  import { coinsOf, coinsText } from '#shared/features/inventory/purse';
  import { dealOf, paymentText } from '#shared/features/shops/buying';
  import { heroesIn } from '#shared/model/state';
  import { priceTextOf, purchaseOf, type Ware } from '#shared/search/wares';
  import { attempt } from '#shared/util/refusal';
  import { getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import FieldInput from '../../ui/FieldInput.svelte';
  import { FormDraft } from '../../ui/form-draft.svelte';

  /** Without a `buyer`, it offers tonight's heroes. */
  const {
    ware,
    buyer,
    count = '',
    ondone,
  }: { ware: Ware; buyer?: string; count?: string; ondone: () => void } = $props();
  const session = getSession();
  const form = $state({ count: untrack(() => count), price: '' });
  const draft = new FormDraft('purchase', form, {
    about: untrack(() => `${ware.stock?.note} ${ware.name}`),
  });
  let chosen = $state(lastBuyer);
  let problem: string | null = $state(null);

  const heroes = $derived(buyer ? [] : heroesIn(session.state));
  const hero = $derived(heroes.find(({ id }) => id === chosen) ?? heroes[0]);
  const command = $derived(purchaseOf(ware, buyer ?? hero?.id ?? '', form));
  const deal = $derived(attempt(() => dealOf(session.system, session.state, command)));
  const objection = $derived(deal.kind === 'value' ? deal.value.objections.join(' ') : '');

  function buy(isOverruled: boolean): void {
    if (objection && !isOverruled) return;
    lastBuyer = command.creature;
    problem = session.send({ ...command, ...(isOverruled && { overrule: { note: '' } }) });
    if (problem !== null) return;
    draft.clear();
    ondone();
  }
</script>

<form
  class="stack card"
  aria-label="Purchase of {ware.name}"
  onsubmit={(event) => (event.preventDefault(), buy(false))}
  oninput={() => (problem = null)}
  {@attach (element) => element.scrollIntoView({ block: 'nearest' })}
>
  {#if hero}
    <div class="row wrap" role="group" aria-label="Who buys">
      {#each heroes as { id, name } (id)}
        <button
          type="button"
          class="pressable clipped"
          aria-pressed={id === hero.id}
          onclick={() => (chosen = id)}
        >
          {name}
        </button>
      {/each}
      <span class="muted">{hero.name} has {coinsText(coinsOf(session.system, hero))}</span>
    </div>
  {/if}
  {#if command.creature}
    <div class="fields">
      <FieldInput field={COUNT} bind:value={form.count} />
      <FieldInput
        field={{
          ...PRICE,
          key: 'price',
          label: 'Price of one',
          blank: priceTextOf(session, ware) ?? 'none yet',
        }}
        bind:value={form.price}
      />
      <Button type="submit" look="primary" disabled={deal.kind !== 'value' || objection !== ''}>Buy</Button>
    </div>
    {#if problem !== null || deal.kind !== 'value'}
      <p class="problem" role="alert">{problem ?? (deal.kind !== 'value' && deal.reason)}</p>
    {:else if objection}
      <p class="problem" role="alert">
        {objection}
        <button type="button" class="text-link" onclick={() => buy(true)}>Allow it anyway</button>
      </p>
    {:else}<p class="muted" role="status">{hero?.name ?? 'The buyer'} {paymentText(deal.value)}.</p>{/if}
  {:else}<p class="muted">Add a hero to the party first.</p>{/if}
</form>

<style>
  form {
    gap: 6px;
    margin-block: 2px 6px;
    padding: 8px;
    font-size: 13px;
  }
  .wrap {
    gap: 4px;
  }
  .pressable {
    min-height: 26px;
    padding-inline: 8px;
  }
  .fields {
    display: grid;
    grid-template-columns: 72px minmax(0, 220px) max-content;
    align-items: end;
    gap: 6px;
  }
</style>
