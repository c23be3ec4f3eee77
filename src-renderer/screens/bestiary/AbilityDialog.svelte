<script lang="ts">
  import { untrack } from 'svelte';
  import { ABILITY_TYPE, abilityTypeOf } from '#shared/features/roster/ability-type';
  import { tidied } from '#shared/forms/fields';
  import type { RawFields } from '#shared/forms/values';
  import type { Foe } from '#shared/model/foe';
  import { writeFoeAbility } from '#shared/prep/bestiary-edits';
  import { designsOf } from '#shared/prep/workshop';
  import { getPrep, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { FormDraft } from '../../ui/form-draft.svelte';
  import DesignEditor from '../../widgets/DesignEditor.svelte';
  import type { BestiaryView } from './view.svelte';

  const { view, foe, place }: { view: BestiaryView; foe: Foe; place: number } = $props();
  const session = getSession();
  const prep = getPrep();
  const { system } = session;
  const kind = abilityTypeOf(system);
  const { id, abilities } = untrack(() => foe);
  const opening = abilities[untrack(() => place)];
  const designs = designsOf(prep.campaign, ABILITY_TYPE);

  const form = $state({ raw: opening ?? {} });
  const draft = new FormDraft(`foe ${id} ability ${opening?.name ?? ''}`, form);

  // Undo can remove the foe or change its abilities while this dialog is open, so the dialog then closes.
  $effect(() => {
    if (foe.id !== id || foe.abilities !== abilities) view.dialog = null;
  });

  function keep(ability: RawFields | null): string | null {
    const problem = prep.change((campaign) =>
      writeFoeAbility(campaign, foe, place, ability && tidied(kind.fields, ability)),
    );
    if (problem !== null) return problem;
    view.picked = id;
    view.dialog = null;
    return null;
  }
</script>

<Dialog
  {draft}
  title="{opening?.name ?? `A new ${kind.noun}`} for {foe.name}"
  width={1000}
  confirm="Keep it"
  onconfirm={() => keep(form.raw)}
  onclose={() => (view.dialog = null)}
>
  <DesignEditor {kind} bind:raw={form.raw} />
  {#snippet footer()}
    {#if opening}
      <Button look="quiet" onclick={() => keep(null)}>Remove it</Button>
    {:else if designs.all.length > 0}
      <select
        aria-label="Start from the Workshop"
        onchange={({ currentTarget }) => (form.raw = designs.get(currentTarget.value)?.raw ?? {})}
      >
        <option value="">Start from one in the Workshop</option>
        {#each designs.all as design (design.id)}<option value={design.id}>
            {design.raw.name}
          </option>{/each}
      </select>
    {/if}
  {/snippet}
</Dialog>

<style>
  select {
    width: 260px;
  }
</style>
