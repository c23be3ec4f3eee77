<script lang="ts">
  import { untrack } from 'svelte';
  import type { Step } from '#shared/engine/step';
  import { getReview, getSession } from '../../state/contexts';
  import { Grounds, GROUNDS_DRAFT } from '../../state/review/grounds.svelte';
  import Button from '../../ui/Button.svelte';
  import DraftNotice from '../../ui/DraftNotice.svelte';
  import { FormDraft } from '../../ui/form-draft.svelte';
  import GroundsFields from './GroundsFields.svelte';
  import Precedents from './Precedents.svelte';

  interface Props {
    step: Step;
    index: number;
    tags: readonly string[];
    onclose: () => void;
  }

  const { step, index, tags, onclose }: Props = $props();
  const session = getSession();
  const review = getReview();
  const grounds = new Grounds(() => tags);
  const draft = new FormDraft(`uphold ${untrack(() => step.id)}`, grounds, GROUNDS_DRAFT);
  let problem: string | null = $state(null);

  function uphold(event: SubmitEvent): void {
    event.preventDefault();
    problem = grounds.use((why, typedTags) =>
      session.contest((disputes) => disputes.move('uphold', step, why, typedTags)),
    );
    if (problem !== null) return;
    draft.clear();
    onclose();
  }

  function makeAmends(): void {
    review.makeAmends(index, grounds);
    draft.clear();
    onclose();
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, target } = event;
    const confirming = key === 'Enter' && target instanceof HTMLTextAreaElement;
    if (!confirming && key !== 'Escape') return;
    event.preventDefault();
    if (confirming) target.form?.requestSubmit();
    else onclose();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

<form class="stack" onsubmit={uphold} {@attach (form) => form.querySelector('textarea')?.focus()}>
  <DraftNotice {draft} />
  <GroundsFields {grounds} label="Why it stands, for the rulings book" />
  <Precedents topics={grounds.tags} />
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <div class="row tools wrap">
    <Button keys="Escape" onclick={onclose}>Cancel</Button>
    <Button title="It stands, and a step now makes up for it" onclick={makeAmends}>Make amends</Button>
    <Button type="submit" look="primary" keys="Enter">It stands</Button>
  </div>
</form>

<style>
  form {
    gap: 4px;
  }
</style>
