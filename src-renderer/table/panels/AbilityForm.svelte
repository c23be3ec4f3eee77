<script lang="ts">
  import { untrack } from 'svelte';
  import { abilityKindOf } from '../../../src-shared/play/ability-kind';
  import type { Typed } from '../../../src-shared/play/commands';
  import type { Creature } from '../../../src-shared/play/state';
  import { findDesigns, keepDesign } from '../../../src-shared/prep/designs';
  import { designsOf } from '../../../src-shared/prep/workshop';
  import Button from '../../ui/Button.svelte';
  import KindEditor from '../../workshop/KindEditor.svelte';
  import { getDesk } from '../desk.svelte';
  import { panelDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';

  const props: { creature: Creature; written?: Typed } = $props();
  const desk = getDesk();
  const { session } = desk;
  const kind = abilityKindOf(session.system);
  const { creature, written = {} } = untrack(() => ({ ...props }));

  const form = $state({ ability: written });
  panelDraft(desk, `ability ${creature.id} ${written.name ?? ''}`, form);
  const { ability } = $derived(form);
  const designs = $derived(findDesigns(designsOf(session.prep.campaign, kind.key).all, ''));

  const save = (): string | null =>
    desk.submit({
      type: 'learn',
      targets: [creature.id],
      ability,
      ...(written.name && { replacing: written.name }),
    });

  function share(): void {
    const problem = session.prep.change((campaign) =>
      keepDesign(campaign, kind, session.state.house, ability),
    );
    desk.say(problem ?? `${ability.name} is now in the Workshop.`);
  }
</script>

<PanelForm
  title="{written.name ?? `A new ${kind.noun}`} for {creature.name}"
  confirm="Keep it"
  onconfirm={save}
>
  <KindEditor {kind} bind:written={form.ability}>
    {#if designs.length > 0}
      <select
        aria-label="Start from the Workshop"
        onchange={({ currentTarget }) =>
          (form.ability = designs.find(({ id }) => id === currentTarget.value)?.written ?? ability)}
      >
        <option value="">Start from the Workshop…</option>
        {#each designs as design (design.id)}<option value={design.id}>{design.written.name}</option>{/each}
      </select>
    {/if}
    <Button onclick={share}>Put a copy in the Workshop</Button>
  </KindEditor>
  {#snippet heading()}
    {#if written.name}
      <Button
        look="quiet"
        onclick={() => desk.send({ type: 'forget', targets: [creature.id], name: written.name ?? '' })}
      >
        Take it away
      </Button>
    {/if}
  {/snippet}
</PanelForm>
