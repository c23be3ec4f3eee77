<script lang="ts">
  import { untrack } from 'svelte';
  import { ABILITY_KIND, abilityKindOf } from '../../src-shared/play/ability-kind';
  import type { Typed } from '../../src-shared/play/commands';
  import { tidied } from '../../src-shared/play/fields';
  import type { Foe } from '../../src-shared/play/foes';
  import { writeFoeAbility } from '../../src-shared/prep/bestiary-edits';
  import { designsOf } from '../../src-shared/prep/workshop';
  import { getDesk } from '../table/desk.svelte';
  import Button from '../ui/Button.svelte';
  import { FormDraft } from '../ui/form-draft.svelte';
  import KindEditor from '../workshop/KindEditor.svelte';
  import Dialog from './Dialog.svelte';
  import type { Shelf } from './shelf.svelte';

  const { shelf, foe, place }: { shelf: Shelf; foe: Foe; place: number } = $props();
  const { system, prep } = getDesk().session;
  const kind = abilityKindOf(system);
  const { id, abilities } = untrack(() => foe);
  const opening = abilities[untrack(() => place)];
  const designs = designsOf(prep.campaign, ABILITY_KIND);

  const form = $state({ written: opening ?? {} });
  const draft = new FormDraft(`foe ${id} ability ${opening?.name ?? ''}`, form);

  // An undo can take the foe, or the ability, away from under the editor.
  $effect(() => {
    if (foe.id !== id || foe.abilities !== abilities) shelf.dialog = null;
  });

  function keep(ability: Typed | null): string | null {
    const problem = prep.change((campaign) =>
      writeFoeAbility(campaign, foe, place, ability && tidied(kind.fields, ability)),
    );
    if (problem === null) [shelf.picked, shelf.dialog] = [id, null];
    return problem;
  }
</script>

<Dialog
  {draft}
  title="{opening?.name ?? `A new ${kind.noun}`} for {foe.name}"
  width={1000}
  confirm="Keep it"
  onconfirm={() => keep(form.written)}
  onclose={() => (shelf.dialog = null)}
>
  <KindEditor {kind} bind:written={form.written} />
  {#snippet footer()}
    {#if opening}
      <Button look="quiet" onclick={() => keep(null)}>Take it away</Button>
    {:else if designs.all.length > 0}
      <select
        aria-label="Start from the Workshop"
        onchange={({ currentTarget }) => (form.written = designs.get(currentTarget.value)?.written ?? {})}
      >
        <option value="">Start from one in the Workshop</option>
        {#each designs.all as design (design.id)}<option value={design.id}>
            {design.written.name}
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
