<!-- Changes what one placed trap does. The side panel is too narrow for the editor. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Activity } from '#shared/model/activity';
  import type { DesignBody } from '#shared/model/design';
  import type { PlacedTrap } from '#shared/model/dungeon';
  import { activityDraftSchema } from '#shared/rules/activity-form/slots';
  import { getSession } from '../../state/contexts';
  import Dialog from '../../ui/Dialog.svelte';
  import { FormDraft } from '../../ui/form-draft.svelte';
  import ActivityEditor from '../activity/ActivityEditor.svelte';
  import TrapOdds from '../TrapOdds.svelte';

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
  const draft = new FormDraft(`trap ${untrack(() => trap.id)}`, form, { schemas: { activity: activityDraftSchema } });
  const design: DesignBody = $derived({ raw: trap.raw, activities: [$state.snapshot(form.activity)] });

  function save(): string | null {
    const problem = onsave(design);
    if (problem === null) onclose();
    return problem;
  }
</script>

<Dialog title="What {trap.raw.name} does" width={900} confirm="Keep it" {draft} onconfirm={save} {onclose}>
  <ActivityEditor
    {system}
    variant="trap"
    activity={form.activity}
    onchange={(changed) => (form.activity = changed)}
  >
    <TrapOdds trap={design} />
  </ActivityEditor>
</Dialog>
