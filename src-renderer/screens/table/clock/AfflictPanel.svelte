<script lang="ts">
  import { untrack } from 'svelte';
  import { AFFLICT_FIELDS } from '#shared/features/afflictions/course';
  import { AFFLICTION, afflictionCard } from '#shared/features/afflictions/design-type';
  import type { FormField } from '#shared/forms/fields';
  import type { RawFields } from '#shared/forms/values';
  import { designsOf } from '#shared/prep/workshop';
  import { attempt } from '#shared/util/refusal';
  import { getFocus, getPrep, getSelection, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import FieldInput from '../../../ui/FieldInput.svelte';
  import DesignCard from '../../../widgets/DesignCard.svelte';
  import { filledIn } from '../../../widgets/forms';
  import { aimWhileOpen, briefNamesOf } from '../panels/aiming.svelte';
  import { singleStepDraft } from '../panels/panel-draft.svelte';
  import PanelForm from '../panels/PanelForm.svelte';

  /** `spreading` is an affliction that a creature already has, to pass on to others. */
  const props: { spreading?: RawFields } = $props();
  const { spreading } = untrack(() => ({ ...props }));
  const session = getSession();
  const prep = getPrep();
  const focus = getFocus();
  const selection = getSelection();
  const table = getTableUi();
  aimWhileOpen({ lettered: true });

  const designs = designsOf(prep.campaign, AFFLICTION).all;
  const which: FormField = {
    key: 'which',
    label: 'Affliction',
    kind: 'choice',
    wide: true,
    choices: designs.map(({ id, raw }) => ({ value: id, label: raw.name ?? '' })),
  };
  const form: { chosen: string; options: RawFields } = $state({
    chosen: designs[0]?.id ?? '',
    options: { resist: spreading ? 'on' : 'off' },
  });
  singleStepDraft('afflict', form, { about: spreading?.name });
  const { chosen, options } = $derived(form);
  const affliction = $derived(spreading ?? designs.find(({ id }) => id === chosen)?.raw ?? {});
  const card = $derived(attempt(() => afflictionCard(session.system, affliction)));
</script>

<PanelForm
  title={spreading ? 'Who is exposed?' : 'Give an affliction'}
  hint="Click whoever catches it. Shift picks several."
  confirm={selection.creatures.length > 0 ? `To ${briefNamesOf(selection.creatures)}` : 'Give it'}
  unfocused
  onconfirm={() =>
    table.submit({ type: 'afflict', targets: selection.ids, affliction, options: filledIn(options) })}
>
  {#snippet heading()}
    {#if !spreading}<Button look="quiet" onclick={() => focus.goTo('workshop', chosen)}>
        Edit them
      </Button>{/if}
  {/snippet}
  <div class="fields">
    {#if !spreading}<FieldInput field={which} bind:value={form.chosen} />{/if}
    {#each AFFLICT_FIELDS as field (field.key)}<FieldInput
        {field}
        bind:value={form.options[field.key]}
      />{/each}
  </div>
  {#if card.kind === 'value'}<DesignCard card={card.value} />{:else}<p class="problem">{card.reason}</p>{/if}
</PanelForm>
