<script lang="ts">
  import { untrack } from 'svelte';
  import { AFFLICT_FIELDS } from '../../src-shared/play/afflictions/course';
  import { AFFLICTION, afflictionCard } from '../../src-shared/play/afflictions/kind';
  import type { Typed } from '../../src-shared/play/commands';
  import type { Field } from '../../src-shared/play/fields';
  import { designsOf } from '../../src-shared/prep/workshop';
  import { attempt } from '../../src-shared/refusal';
  import { getDesk } from '../table/desk.svelte';
  import { aimWhileOpen, briefNamesOf } from '../table/panels/aiming.svelte';
  import { filledIn } from '../table/panels/forms';
  import { momentDraft } from '../table/panels/panel-draft.svelte';
  import PanelForm from '../table/panels/PanelForm.svelte';
  import Button from '../ui/Button.svelte';
  import FieldInput from '../ui/FieldInput.svelte';
  import KindCard from '../workshop/KindCard.svelte';

  /** With `spreading`, it passes on one that a creature already has. */
  const props: { spreading?: Typed } = $props();
  const { spreading } = untrack(() => ({ ...props }));
  const desk = getDesk();
  const { session } = desk;
  aimWhileOpen(desk, { lettered: true });

  const designs = designsOf(session.prep.campaign, AFFLICTION).all;
  const which: Field = {
    key: 'which',
    label: 'Affliction',
    kind: 'choice',
    wide: true,
    choices: designs.map(({ id, written }) => ({ value: id, label: written.name ?? '' })),
  };
  const form: { chosen: string; options: Typed } = $state({
    chosen: designs[0]?.id ?? '',
    options: { resist: spreading ? 'on' : 'off' },
  });
  momentDraft(desk, 'afflict', form, { about: spreading?.name });
  const { chosen, options } = $derived(form);
  const affliction = $derived(spreading ?? designs.find(({ id }) => id === chosen)?.written ?? {});
  const card = $derived(attempt(() => afflictionCard(session.system, affliction)));
</script>

<PanelForm
  title={spreading ? 'Who is exposed?' : 'Give an affliction'}
  hint="Click whoever catches it. Shift picks several."
  confirm={desk.selected.length > 0 ? `To ${briefNamesOf(desk.selected)}` : 'Give it'}
  unfocused
  onconfirm={() =>
    desk.submit({ type: 'afflict', targets: desk.selectedIds, affliction, options: filledIn(options) })}
>
  {#snippet heading()}
    {#if !spreading}<Button look="quiet" onclick={() => desk.focus.goTo('workshop', chosen)}>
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
  {#if card.kind === 'value'}<KindCard card={card.value} />{:else}<p class="problem">{card.reason}</p>{/if}
</PanelForm>
