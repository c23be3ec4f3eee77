<!-- Changes what one placed trap does. The side panel is too narrow for the editor. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Activity } from '#shared/model/activity';
  import type { DesignBody } from '#shared/model/design';
  import type { PlacedTrap } from '#shared/model/dungeon';
  import { activityDraftSchema } from '#shared/rules/activity-form/slots';
  import { getSession } from '../../state/contexts';
  import { getWorkbench } from '../../state/workbench.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { FormDraft } from '../../ui/form-draft.svelte';
  import { bind } from '../../ui/keys';
  import ActivityEditor from '../activity/ActivityEditor.svelte';
  import DesignCard from '../DesignCard.svelte';
  import TrapOdds from '../TrapOdds.svelte';
  import { cardOfTrap } from './trap-card';

  interface Props {
    trap: PlacedTrap;
    /** Returns the problem, or null. */
    onsave: (design: DesignBody) => string | null;
    onclose: () => void;
  }

  const { trap, onsave, onclose }: Props = $props();
  const { system } = getSession();

  const form: { activity: Activity } = $state({
    activity: untrack(() => trap.activities?.[0] ?? { name: trap.raw.name ?? '' }),
  });
  const draft = new FormDraft(`trap ${untrack(() => trap.id)}`, form, {
    schemas: { activity: activityDraftSchema },
  });
  const design: DesignBody = $derived({ raw: trap.raw, activities: [$state.snapshot(form.activity)] });

  getWorkbench().addKeys(() => [bind('Escape', 'Cancel', onclose)]);

  /** Otherwise Delete would erase the trap behind the dialog, and a letter would take up a tool. */
  function keepFromMap(event: KeyboardEvent): void {
    if (event.key !== 'Escape' && event.key !== 'Tab') event.stopPropagation();
  }

  function save(): string | null {
    const problem = onsave(design);
    if (problem === null) onclose();
    return problem;
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (it only keeps keys from the map's tools) -->
<div onkeydown={keepFromMap}>
  <Dialog title="What {trap.raw.name} does" width={1000} confirm="Keep it" {draft} onconfirm={save} {onclose}>
    <div class="editor">
      <ActivityEditor
        {system}
        variant="trap"
        inDesign={{ nameLabel: null }}
        activity={form.activity}
        onchange={(changed) => (form.activity = changed)}
      />
      <div class="stack small">
        <DesignCard card={cardOfTrap({ system }, design)} />
        <TrapOdds trap={design} />
      </div>
    </div>
  </Dialog>
</div>

<style>
  .editor {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 300px;
    align-items: start;
    gap: 16px;
  }
  .stack {
    gap: 12px;
  }
</style>
