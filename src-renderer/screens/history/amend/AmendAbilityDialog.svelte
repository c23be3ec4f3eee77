<!-- The activity editor, for the ability that an amended step gives. It changes only the amendment. -->
<script lang="ts">
  import { dequal } from 'dequal';
  import { untrack } from 'svelte';
  import type { Activity } from '#shared/model/activity';
  import { findCreature } from '#shared/model/state';
  import { activityDraftSchema } from '#shared/rules/activity-form/slots';
  import { checkActivity } from '#shared/rules/activity-text/check';
  import type { CommandOf } from '#shared/rules/registered';
  import { reasonAgainst } from '#shared/util/refusal';
  import type { Draft } from '../../../state/review/draft.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { FormDraft } from '../../../ui/form-draft.svelte';
  import AbilityEditor from '../../../widgets/activity/AbilityEditor.svelte';

  interface Props {
    draft: Draft;
    command: CommandOf<'learn'>;
    ability: Activity;
    onclose: () => void;
  }

  const { draft, command, ability, onclose }: Props = $props();
  const { terms } = $derived(draft.system.combat.activities);
  const opening = untrack(() => ability);
  const owner = $derived(findCreature(draft.before, command.targets[0] ?? null));

  const form = $state({ activity: opening });
  const formDraft = new FormDraft(`${untrack(() => draft.id)} ability`, form, {
    schemas: { activity: activityDraftSchema },
    about: opening.name,
  });

  function keep(): string | null {
    const activity: Activity = $state.snapshot(form.activity);
    const problem = reasonAgainst(() => checkActivity(terms, activity));
    if (problem !== null) return problem;
    if (!dequal(activity, opening)) draft.start({ ...command, ability: {}, activity });
    onclose();
    return null;
  }

  /** Esc would otherwise cancel the whole amendment. */
  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.stopPropagation();
    onclose();
  }
</script>

<div role="presentation" style:display="contents" onkeydown={closeOnEscape}>
  <Dialog
    draft={formDraft}
    title="Amend {opening.name}"
    width={1100}
    confirm="Keep it"
    onconfirm={keep}
    {onclose}
  >
    <AbilityEditor bind:activity={form.activity} sheet={owner?.sheet ?? {}} />
  </Dialog>
</div>
