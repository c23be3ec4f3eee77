<script lang="ts">
  import { untrack } from 'svelte';
  import { specimenOf } from '#shared/features/roster/foe-sheet';
  import type { Activity } from '#shared/model/activity';
  import type { Foe } from '#shared/model/foe';
  import { writeFoeAbility } from '#shared/prep/bestiary-edits';
  import { activityDraftSchema } from '#shared/rules/activity-form/slots';
  import { attempt } from '#shared/util/refusal';
  import { getPrep, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { FormDraft } from '../../ui/form-draft.svelte';
  import AbilityEditor from '../../widgets/activity/AbilityEditor.svelte';
  import type { BestiaryView } from './view.svelte';

  const { view, foe, place }: { view: BestiaryView; foe: Foe; place: number } = $props();
  const { system } = getSession();
  const prep = getPrep();
  const { id, abilities } = untrack(() => foe);
  const opening = abilities[untrack(() => place)];
  const specimen = $derived(attempt(() => specimenOf(system, foe)));

  const form = $state({ activity: opening ?? { name: '' } });
  const draft = new FormDraft(`foe ${id} ability ${opening?.name ?? ''}`, form, {
    schemas: { activity: activityDraftSchema },
  });

  // Undo can remove the foe or change its abilities while this dialog is open, so the dialog then closes.
  $effect(() => {
    if (foe.id !== id || foe.abilities !== abilities) view.dialog = null;
  });

  function keep(ability: Activity | null): string | null {
    const problem = prep.change((campaign) => writeFoeAbility(campaign, foe, place, ability));
    if (problem !== null) return problem;
    view.picked = id;
    view.dialog = null;
    return null;
  }
</script>

<Dialog
  {draft}
  title="{opening?.name ?? 'A new ability'} for {foe.name}"
  width={1100}
  confirm="Keep it"
  onconfirm={() => keep($state.snapshot(form.activity))}
  onclose={() => (view.dialog = null)}
>
  <AbilityEditor
    bind:activity={form.activity}
    sheet={specimen.kind === 'value' ? specimen.value.sheet : {}}
  />
  {#snippet footer()}
    {#if opening}<Button look="quiet" onclick={() => keep(null)}>Remove it</Button>{/if}
  {/snippet}
</Dialog>
