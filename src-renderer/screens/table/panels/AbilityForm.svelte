<script lang="ts">
  import { untrack } from 'svelte';
  import { abilityTypeOf } from '#shared/features/roster/ability-type';
  import type { RawFields } from '#shared/forms/values';
  import type { Creature } from '#shared/model/creature';
  import { findDesigns, keepDesign } from '#shared/prep/designs';
  import { designsOf } from '#shared/prep/workshop';
  import { getNotices, getPrep, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import DesignEditor from '../../../widgets/DesignEditor.svelte';
  import { panelDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';

  const props: { creature: Creature; raw?: RawFields } = $props();
  const session = getSession();
  const prep = getPrep();
  const notices = getNotices();
  const table = getTableUi();
  const kind = abilityTypeOf(session.system);
  const { creature, raw = {} } = untrack(() => ({ ...props }));

  const form = $state({ ability: raw });
  panelDraft(`ability ${creature.id} ${raw.name ?? ''}`, form);
  const { ability } = $derived(form);
  const designs = $derived(findDesigns(designsOf(prep.campaign, kind.key).all, ''));

  const save = (): string | null =>
    table.submit({
      type: 'learn',
      targets: [creature.id],
      ability,
      ...(raw.name && { replacing: raw.name }),
    });

  function share(): void {
    const problem = prep.change((campaign) =>
      keepDesign(campaign, kind, session.state.house, { raw: ability }),
    );
    notices.say(problem ?? `${ability.name} is now in the Workshop.`);
  }
</script>

<PanelForm title="{raw.name ?? `A new ${kind.noun}`} for {creature.name}" confirm="Keep it" onconfirm={save}>
  <DesignEditor {kind} bind:raw={form.ability}>
    {#if designs.length > 0}
      <select
        aria-label="Start from the Workshop"
        onchange={({ currentTarget }) =>
          (form.ability = designs.find(({ id }) => id === currentTarget.value)?.raw ?? ability)}
      >
        <option value="">Start from the Workshop…</option>
        {#each designs as design (design.id)}<option value={design.id}>{design.raw.name}</option>{/each}
      </select>
    {/if}
    <Button onclick={share}>Put a copy in the Workshop</Button>
  </DesignEditor>
  {#snippet heading()}
    {#if raw.name}
      <Button
        look="quiet"
        onclick={() => table.send({ type: 'forget', targets: [creature.id], name: raw.name ?? '' })}
      >
        Remove it
      </Button>
    {/if}
  {/snippet}
</PanelForm>
