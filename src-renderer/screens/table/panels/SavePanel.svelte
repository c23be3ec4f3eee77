<script lang="ts">
  import { untrack } from 'svelte';
  import { forecastsOf } from '#shared/features/actions/actions';
  import { saveFields, saveKindField } from '#shared/features/actions/saving';
  import type { RawFields } from '#shared/forms/values';
  import type { CommandOf } from '#shared/rules/registered';
  import { percent } from '#shared/util/text';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import { filledIn } from '../../../widgets/forms';
  import CreatureChecklist from './CreatureChecklist.svelte';
  import { singleStepDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';

  const first: { targets: string[] } = $props();
  const session = getSession();
  const table = getTableUi();
  const fields = saveFields(session.system);
  const form: { targets: string[]; against: string; options: RawFields } = $state({
    targets: untrack(() => first.targets),
    against: '',
    options: {},
  });
  singleStepDraft('save', form);
  let showAll = $state(false);

  const command: CommandOf<'save'> = $derived({
    type: 'save',
    targets: [...form.targets],
    options: filledIn(form.options),
    ...(form.against.trim() && { against: form.against }),
  });
  const forecasts = $derived(forecastsOf(session.system, session.state, command));
</script>

<PanelForm
  title="Save"
  confirm={form.targets.length > 1 ? 'Roll the saves' : 'Roll the save'}
  onconfirm={() => table.submit(command)}
>
  <div class="fields">
    <FieldInput field={saveKindField(session.system)} bind:value={form.against} />
    {#each fields.filter(({ rare }) => showAll || !rare) as field (field.key)}
      <FieldInput {field} bind:value={form.options[field.key]} />
    {/each}
    {#if !showAll}<Button look="quiet" onclick={() => (showAll = true)}>More options</Button>{/if}
  </div>
  <CreatureChecklist legend="Who saves" creatures={session.order} bind:chosen={form.targets}>
    {#snippet beside({ id })}
      {const forecast = $derived(forecasts[form.targets.indexOf(id)])}
      {#if typeof forecast?.chance === 'number'}
        <strong class="accent" title={forecast.summary}>{percent(forecast.chance)}</strong>
      {/if}
    {/snippet}
  </CreatureChecklist>
  {#snippet footer()}
    {#if forecasts.length === 1}<span class="muted">{forecasts[0]?.summary}</span>{/if}
  {/snippet}
</PanelForm>
