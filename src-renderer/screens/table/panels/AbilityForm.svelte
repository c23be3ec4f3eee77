<script lang="ts">
  import { untrack } from 'svelte';
  import type { Activity } from '#shared/model/activity';
  import type { Creature } from '#shared/model/creature';
  import { activityDraftSchema } from '#shared/rules/activity-form/slots';
  import { checkActivity } from '#shared/rules/activity-text/check';
  import { reasonAgainst } from '#shared/util/refusal';
  import { getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import AbilityEditor from '../../../widgets/activity/AbilityEditor.svelte';
  import { panelDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';

  /** `ability` is the one to change, and is left out for a new one. */
  const props: { creature: Creature; ability?: Activity } = $props();
  const { terms } = getSession().system.combat.activities;
  const table = getTableUi();
  const { creature, ability: opening } = untrack(() => ({ ...props }));

  const form = $state({ activity: opening ?? { name: '' } });
  panelDraft(`ability ${creature.id} ${opening?.name ?? ''}`, form, {
    schemas: { activity: activityDraftSchema },
  });

  function save(): string | null {
    const activity: Activity = $state.snapshot(form.activity);
    return (
      reasonAgainst(() => checkActivity(terms, activity)) ??
      table.submit({
        type: 'learn',
        targets: [creature.id],
        ability: {},
        activity,
        ...(opening && { replacing: opening.name }),
      })
    );
  }
</script>

<PanelForm title="{opening?.name ?? 'A new ability'} for {creature.name}" confirm="Keep it" onconfirm={save}>
  <AbilityEditor bind:activity={form.activity} sheet={creature.sheet} />
  {#snippet heading()}
    {#if opening}
      <Button
        look="quiet"
        onclick={() => table.send({ type: 'forget', targets: [creature.id], name: opening.name })}
      >
        Remove it
      </Button>
    {/if}
  {/snippet}
</PanelForm>
