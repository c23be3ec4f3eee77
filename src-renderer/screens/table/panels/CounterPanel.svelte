<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { COUNTER_OPTIONS, readChange } from '#shared/features/roster/counting';
  import type { FormField } from '#shared/forms/fields';
  import type { RawFields } from '#shared/forms/values';
  import type { Creature } from '#shared/model/creature';
  import { LONGEST_COUNTER_NAME } from '#shared/rules/common-sheet';
  import { counterOf, countersOf, type StandingCounter } from '#shared/rules/resources';
  import { normalized } from '#shared/util/text';
  import { getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import { filledIn } from '../../../widgets/forms';
  import { singleStepDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';

  const NAME: FormField = {
    key: 'name',
    label: 'Name',
    kind: 'text',
    longest: LONGEST_COUNTER_NAME,
    blank: 'legendary, slot-3, stress',
  };
  const AMOUNT: FormField = { key: 'amount', label: 'Now', kind: 'text', longest: 6, check: readChange };

  const { creature }: { creature: Creature } = $props();
  const table = getTableUi();
  const form: { name: string; amount: string; options: RawFields } = $state({
    name: '',
    amount: '',
    options: {},
  });
  singleStepDraft('counter', form, { about: untrack(() => creature.id) });

  const old = $derived(counterOf(creature, normalized(form.name)));
  const isOfTheGame = $derived(old?.key !== undefined);
  /** A field that is left empty changes nothing about a counter that exists. */
  const blanks: Record<string, string | undefined> = $derived(
    old ? { max: old.max?.toString(), recharge: old.rechargeOn?.toString() } : { back: 'by hand' },
  );
  const command = $derived({
    type: 'count' as const,
    targets: [creature.id],
    name: form.name,
    options: isOfTheGame ? {} : filledIn(form.options),
    ...(form.amount.trim() && { amount: form.amount }),
  });

  function edit({ name, max, back, rechargeOn }: StandingCounter): void {
    form.name = name;
    form.amount = '';
    form.options = {
      max: String(max ?? ''),
      back: back === 'recharge' ? '' : (back ?? ''),
      recharge: String(rechargeOn ?? ''),
    };
  }
</script>

<PanelForm
  title="Counters of {creature.name}"
  confirm={old ? 'Change it' : 'Add it'}
  onconfirm={() => table.submit(command)}
>
  {#snippet heading()}
    {#if old && !isOfTheGame}<Button look="quiet" onclick={() => table.submit({ ...command, remove: true })}>
        Remove it
      </Button>{/if}
  {/snippet}
  <div class="fields">
    <FieldInput field={NAME} bind:value={form.name} />
    <FieldInput
      field={{ ...AMOUNT, blank: old ? String(old.left) : 'its maximum' }}
      bind:value={form.amount}
    />
    {#each isOfTheGame ? [] : COUNTER_OPTIONS as field (field.key)}
      <FieldInput
        field={{ ...field, blank: blanks[field.key] ?? field.blank }}
        bind:value={form.options[field.key]}
      />
    {/each}
  </div>
  {#if isOfTheGame}<p class="muted">Every sheet has this counter. Its rules are in the Game editor.</p>{/if}
  <div class="wrap">
    {#each countersOf(creature) as counter (counter.name)}
      <Button aria-pressed={counter.name === old?.name} onclick={() => edit(counter)}>
        {upperFirst(counter.name)}
      </Button>
    {/each}
  </div>
</PanelForm>

<style>
  .wrap {
    gap: 5px;
  }
</style>
