<script lang="ts">
  import { untrack } from 'svelte';
  import { saleFieldsOf } from '#shared/features/spoils/sharing';
  import { saleValueOf, worthText } from '#shared/features/spoils/worth';
  import type { RawFields } from '#shared/forms/values';
  import { isHero } from '#shared/model/creature';
  import { aimedAt, LIVING_HEROES } from '#shared/model/groups';
  import type { Item } from '#shared/model/item';
  import { everyoneIn } from '#shared/model/state';
  import { getSession } from '../state/contexts';
  import Button from '../ui/Button.svelte';
  import DraftNotice from '../ui/DraftNotice.svelte';
  import FieldInput from '../ui/FieldInput.svelte';
  import { FormDraft } from '../ui/form-draft.svelte';
  import { filledIn } from './forms';

  interface Props {
    thing: Item;
    where: { item: string; creature?: string };
    ondone: () => void;
  }

  const { thing, where, ondone }: Props = $props();
  const session = getSession();
  const { system } = session;
  const fields = $derived(saleFieldsOf(system).filter(({ key }) => key !== 'count' || thing.count > 1));
  const worth = $derived(saleValueOf(system, thing));
  const isWholeWorth = $derived(worth === thing.find?.worth);

  const form: { price: RawFields } = $state({ price: {} });
  const draft = new FormDraft(
    untrack(() => `sale ${where.creature ?? ''} ${where.item}`),
    form,
  );
  let purse = $derived(where.creature ?? '');
  let problem: string | null = $state(null);

  function sell(event: SubmitEvent): void {
    event.preventDefault();
    problem = session.send({
      type: 'sell',
      ...where,
      ...(purse ? { targets: [purse] } : aimedAt(session.state, LIVING_HEROES)),
      options: filledIn(form.price),
    });
    if (problem !== null) return;
    draft.clear();
    ondone();
  }

  /** Focuses the form and scrolls to it, because it can open below the edge of a long pack. */
  function focusAndReveal(element: HTMLElement): void {
    element.querySelector('input')?.focus();
    element.scrollIntoView({ block: 'nearest' });
  }
</script>

<form
  aria-label="Sale of {thing.name}"
  onsubmit={sell}
  oninput={() => (problem = null)}
  {@attach focusAndReveal}
>
  <small class="muted">
    {worth > 0
      ? `Left empty, the price is ${isWholeWorth ? 'its worth' : 'what a trader pays'}: ${worthText(system, worth)}${thing.count > 1 ? ' each' : ''}.`
      : 'It has no set worth. Give a price.'}
  </small>
  <DraftNotice {draft} />
  <div class="line wrap">
    {#each fields as field (field.key)}
      <div class="coin"><FieldInput {field} bind:value={form.price[field.key]} /></div>
    {/each}
    <select aria-label="Who gets the money" bind:value={purse}>
      <option value="">Split among the party</option>
      {#each everyoneIn(session.state).filter(isHero) as { id, name } (id)}
        <option value={id}>Into {name}’s purse</option>
      {/each}
    </select>
    <Button type="submit" look="primary" keys="Enter">Sell</Button>
  </div>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
</form>

<style>
  form {
    display: grid;
    gap: 4px;
    width: 100%;
    padding: 8px 10px 10px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--panel);
  }
  .line {
    align-items: end;
    gap: 6px;
  }
  .coin {
    width: 72px;
  }
  select {
    width: 180px;
  }
</style>
