<script lang="ts">
  import { untrack } from 'svelte';
  import { topicsOf } from '#shared/history/rulings';
  import type { Command } from '#shared/rules/registered';
  import { getSession } from '../../../state/contexts';
  import { Grounds, GROUNDS_DRAFT } from '../../../state/review/grounds.svelte';
  import GroundsFields from '../../../widgets/rulings/GroundsFields.svelte';
  import Precedents from '../../../widgets/rulings/Precedents.svelte';
  import { singleStepDraft } from './panel-draft.svelte';
  import PanelForm from './PanelForm.svelte';

  const { reason, command }: { reason: string; command: Command } = $props();
  const session = getSession();
  const grounds = new Grounds();
  const draft = singleStepDraft('overrule', grounds, { ...GROUNDS_DRAFT, about: untrack(() => reason) });

  function overrule(): string | null {
    const problem = grounds.use((why, tags) => session.overrule(why, tags));
    if (problem === null) draft.clear();
    return problem;
  }
</script>

<PanelForm
  title="The rules say no"
  hint="You have the last word."
  confirm="Overrule"
  onconfirm={overrule}
  unfocused
>
  <p role="alert">{reason}</p>
  <GroundsFields {grounds} label="Why you allow it, if you want that in the log" />
  <Precedents topics={topicsOf(command)} objection={reason} />
</PanelForm>

<style>
  p {
    font-size: 15px;
  }
</style>
