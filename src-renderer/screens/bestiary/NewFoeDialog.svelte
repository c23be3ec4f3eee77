<script lang="ts">
  import { untrack } from 'svelte';
  import { specimenOf } from '#shared/features/roster/foe-sheet';
  import { readFields } from '#shared/forms/fields';
  import type { RawFields } from '#shared/forms/values';
  import type { FoeDesign } from '#shared/model/foe';
  import { createFoe, unusedName } from '#shared/prep/bestiary-edits';
  import { healthWords } from '#shared/rules/health-words';
  import type { Recipe } from '#shared/rules/system/foes';
  import { TOKENLESS } from '#shared/rules/traits';
  import { attempt } from '#shared/util/refusal';
  import { getPrep, getSession } from '../../state/contexts';
  import Dialog from '../../ui/Dialog.svelte';
  import FieldInput from '../../ui/FieldInput.svelte';
  import { FormDraft } from '../../ui/form-draft.svelte';
  import Figures from '../../widgets/Figures.svelte';
  import { FIXED_INITIATIVE, foeFields } from './fields';
  import type { BestiaryView } from './view.svelte';

  /** Makes a foe from a name and hit points, or from the game's recipe for a quick foe. */
  const { view, recipe }: { view: BestiaryView; recipe: Recipe | undefined } = $props();
  const session = getSession();
  const prep = getPrep();
  const { system } = session;
  const fields = foeFields(system);

  const form: { name?: string; hp?: string; lair?: string; init?: string; choices: RawFields } = $state({
    name: undefined,
    hp: undefined,
    lair: undefined,
    init: undefined,
    choices: { ...untrack(() => recipe?.usual) },
  });
  const draft = new FormDraft(
    untrack(() => (recipe ? 'quick foe' : 'new foe')),
    form,
  );
  const { name, hp, init, choices } = $derived(form);
  const isLair = $derived(form.lair === 'on');

  function design(): FoeDesign {
    const traits: RawFields = isLair ? { [TOKENLESS.key]: 'on', init: init ?? '' } : { hp: hp ?? '' };
    if (!recipe) return { name: name ?? '', traits, abilities: [], tags: [] };
    const made = recipe.make(readFields(recipe.fields, choices));
    return { ...made, name: name?.trim() || unusedName(prep.campaign, made.name) };
  }

  const preview = $derived(recipe && attempt(() => specimenOf(system, design())));
  const specimen = $derived(preview?.kind === 'value' ? preview.value : undefined);

  function make(): string | null {
    let id = '';
    const problem = prep.change((campaign) => (id = createFoe(campaign, design())));
    if (problem === null) view.reveal(id);
    return problem;
  }
</script>

<Dialog
  {draft}
  title={recipe ? 'Quick foe' : 'New foe'}
  width={recipe ? 640 : 460}
  confirm="Make it"
  onconfirm={make}
  onclose={() => (view.dialog = null)}
>
  <p class="muted">
    {recipe?.help ??
      `${isLair ? 'A name is' : `A name and ${healthWords(system).capacity} are`} enough. The rest can be filled in afterwards.`}
  </p>
  <div
    class="fields"
    style:grid-template-columns={recipe ? `1.5fr repeat(${recipe.fields.length}, 1fr)` : '2fr 1fr'}
  >
    <FieldInput
      field={{ ...fields.name, wide: false, blank: recipe && (specimen?.name ?? '') }}
      bind:value={form.name}
    />
    {#each recipe?.fields ?? [] as field (field.key)}
      <FieldInput {field} bind:value={form.choices[field.key]} />
    {:else}
      {#if isLair}<FieldInput field={FIXED_INITIATIVE} bind:value={form.init} />{:else}<FieldInput
          field={fields.hp}
          bind:value={form.hp}
        />{/if}
      <FieldInput field={TOKENLESS} bind:value={form.lair} />
    {/each}
  </div>
  {#if specimen}<Figures creature={specimen} />{/if}
  {#snippet footer()}
    {#if specimen}<span><strong>{healthWords(system).maximum(specimen.maxHp)}</strong></span>{/if}
  {/snippet}
</Dialog>

<style>
  .fields {
    display: grid;
    grid-auto-flow: dense;
    gap: 5px 10px;
  }
</style>
