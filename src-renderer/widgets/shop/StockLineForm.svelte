<!-- Adds a line to a note's stock, or changes one. -->
<script lang="ts">
  import { uniq } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { PRICE } from '#shared/features/inventory/prices';
  import { LONGEST_WARE } from '#shared/features/shops/buying';
  import type { FormField } from '#shared/forms/fields';
  import { gearIn } from '#shared/prep/gear';
  import type { StockLine } from '#shared/prep/stock';
  import { priceTextOf, wareCalled } from '#shared/search/wares';
  import { getPrep } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import FieldInput from '../../ui/FieldInput.svelte';
  import { FormDraft } from '../../ui/form-draft.svelte';

  interface Props {
    /** The id of the note. */
    note: string;
    line?: StockLine;
    /** Returns the problem, or null. */
    onsave: (line: StockLine) => string | null;
  }

  const { note, line, onsave }: Props = $props();
  const prep = getPrep();
  const opening = untrack(() => line);
  const form: StockLine = $state({ name: '', price: '', count: '', ...opening });
  const draft = new FormDraft(
    untrack(() => `stock ${note} ${opening?.name ?? ''}`),
    form,
  );
  let problem: string | null = $state(null);

  const fields: Record<keyof StockLine, FormField> = $derived({
    name: {
      key: 'name',
      label: 'Ware',
      kind: 'text',
      longest: LONGEST_WARE,
      wide: true,
      blank: 'Gear from the Workshop, or anything',
      suggestions: uniq(gearIn(prep.campaign).map(({ raw }) => raw.name ?? '')),
    },
    price: {
      ...PRICE,
      key: 'price',
      blank: priceTextOf(prep.campaign, wareCalled(prep.campaign, form.name)) ?? 'ask',
    },
    count: { key: 'count', label: 'In stock', kind: 'text', longest: 6, blank: 'plenty' },
  });

  function save(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    problem = onsave({ ...form });
    if (problem !== null) return;
    draft.clear();
    event.currentTarget.querySelector('input')?.focus();
  }
</script>

<form
  aria-label={opening ? `Change ${opening.name}` : 'A new ware'}
  onsubmit={save}
  oninput={() => (problem = null)}
>
  <FieldInput field={fields.name} bind:value={form.name} />
  <FieldInput field={fields.price} bind:value={form.price} />
  <FieldInput field={fields.count} bind:value={form.count} />
  <Button type="submit">{opening ? 'Save' : 'Add'}</Button>
</form>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 72px max-content;
    align-items: end;
    gap: 4px 6px;
    margin-block: 4px 6px;
  }
</style>
