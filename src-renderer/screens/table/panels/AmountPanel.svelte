<script lang="ts">
  import { untrack } from 'svelte';
  import type { FormField } from '#shared/forms/fields';
  import { damageTypeField } from '#shared/rules/damage-types';
  import { healthWords } from '#shared/rules/health-words';
  import { getSelection, getSession, getTableUi } from '../../../state/contexts';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import { AIM_HINT, aimWhileOpen, briefNamesOf } from './aiming.svelte';
  import { singleStepDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';
  import SeveralTargets from './SeveralTargets.svelte';

  const session = getSession();
  const { label, countsUp } = healthWords(session.system);
  const KINDS = {
    damage: { title: 'Damage', help: 'Armour does not lessen it. Give it a type, and resistance counts.' },
    heal: { title: 'Heal', help: countsUp ? 'Down to 0.' : 'Up to the maximum.' },
    temp: { title: `Temporary ${label}`, help: 'Replaces any that it has, and is lost first.' },
  };
  const HALF: FormField = { key: 'half', label: 'Half, rounded down', kind: 'toggle' };

  const props: { type: keyof typeof KINDS; digits?: string } = $props();
  const selection = getSelection();
  const table = getTableUi();
  const form = $state(
    untrack(() => ({ type: props.type, amount: props.digits ?? '', damageType: '', half: 'off' })),
  );
  singleStepDraft('amount', form, { about: form.type, fresh: form.amount !== '' });
  const { type, amount, damageType, half } = $derived(form);
  let problem: string | null = $state(null);

  function apply(): string | null {
    const targets = selection.targets.map(({ id }) => id);
    if (type !== 'damage') return table.submit({ type, targets, amount });
    return table.submit({
      type,
      targets,
      amount,
      ...(damageType && { damageType }),
      ...(half === 'on' && { half: true }),
    });
  }

  aimWhileOpen({
    lettered: true,
    onpick() {
      if (amount.trim() !== '') problem = apply();
    },
  });
</script>

<PanelForm
  title={KINDS[type].title}
  hint={AIM_HINT}
  confirm={selection.targets.length > 0 ? `Apply to ${briefNamesOf(selection.targets)}` : 'Apply'}
  onconfirm={apply}
  bind:problem
>
  <div class="row entry">
    <input
      class="amount bold"
      bind:value={form.amount}
      aria-label="Amount"
      placeholder="12, or 2d6+3"
      autocomplete="off"
    />
    <fieldset aria-label="Kind">
      {#each Object.entries(KINDS) as [value, { title }] (value)}
        <label class="row">
          <input
            type="radio"
            name="kind"
            {value}
            bind:group={form.type}
            onkeydown={(event) => event.key.startsWith('Arrow') && event.stopPropagation()}
          />{title}
        </label>
      {/each}
    </fieldset>
  </div>
  {#if type === 'damage'}
    <div class="fields">
      <FieldInput field={damageTypeField(session.system)} bind:value={form.damageType} />
      <FieldInput field={HALF} bind:value={form.half} />
    </div>
  {/if}
  <SeveralTargets />
  {#snippet footer()}<span class="muted">{KINDS[type].help}</span>{/snippet}
</PanelForm>

<style>
  .entry {
    flex-direction: column;
    align-items: stretch;
  }
  .amount {
    font-size: 30px;
    text-align: center;
  }
  .amount::placeholder {
    font-size: 20px;
    font-weight: 400;
  }
  fieldset {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 2px 4px;
  }
  label {
    gap: 4px;
  }
</style>
