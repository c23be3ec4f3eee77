<script lang="ts">
  import { untrack } from 'svelte';
  import { nursingFields, nursingOdds } from '#shared/features/afflictions/nursing';
  import { readFields } from '#shared/forms/fields';
  import type { RawFields } from '#shared/forms/values';
  import { areEnemies, hasToken, type Creature } from '#shared/model/creature';
  import { attempt } from '#shared/util/refusal';
  import { percent } from '#shared/util/text';
  import { getSession, getTableUi } from '../../../state/contexts';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import { filledIn } from '../../../widgets/forms';
  import { creatureField } from '../panels/fields';
  import { singleStepDraft } from '../panels/panel-draft.svelte';
  import PanelForm from '../panels/PanelForm.svelte';

  const props: { creature: Creature; affliction: string } = $props();
  const { creature: patient, affliction } = untrack(() => ({ ...props }));
  const session = getSession();
  const table = getTableUi();
  const { system } = session;
  const fields = nursingFields(system);

  const chanceToHelp = (nurse: Creature): number =>
    nurse === patient || nurse.life !== 'up' ? -1 : (nursingOdds(system, nurse, {})?.better ?? 0);
  const nurses = session.state.creatures
    .filter((each) => !areEnemies(each, patient) && hasToken(each))
    .sort((a, b) => chanceToHelp(b) - chanceToHelp(a));
  const who = creatureField('who', 'Nurse', nurses);
  const form: { actor: string; options: RawFields } = $state({ actor: nurses[0]?.id ?? '', options: {} });
  singleStepDraft('nurse', form, { about: `${patient.id} ${affliction}` });
  const { actor, options } = $derived(form);
  const odds = $derived.by(() => {
    const nurse = nurses.find(({ id }) => id === actor);
    const read = nurse && attempt(() => nursingOdds(system, nurse, readFields(fields, options)));
    return read?.kind === 'value' ? read.value : null;
  });
</script>

<PanelForm
  title="Nurse {patient.name}"
  hint="First Aid for {affliction}, once before each course roll. Good care adds 2 to that roll, and bad care takes 1."
  confirm="Nurse"
  unfocused
  onconfirm={() =>
    table.submit({ type: 'nurse', actor, patient: patient.id, affliction, options: filledIn(options) })}
>
  <div class="fields">
    <FieldInput field={who} bind:value={form.actor} />
    {#each fields as field (field.key)}<FieldInput {field} bind:value={form.options[field.key]} />{/each}
  </div>
  {#snippet footer()}
    {#if odds}
      <p role="status" aria-label="Odds">
        <strong class="accent">{percent(odds.better)}</strong> to help, {percent(odds.worse)} to harm
      </p>
    {/if}
  {/snippet}
</PanelForm>
