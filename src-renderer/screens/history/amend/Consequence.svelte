<script lang="ts">
  import type { Amendment } from '#shared/amend/amendment';
  import type { Row } from '#shared/amend/rows';
  import { sameKey } from '#shared/dice/rolls';
  import type { Step } from '#shared/engine/step';
  import { gistOf, headlineOf, sameOutcome } from '#shared/history/outcome';
  import { getReview } from '../../../state/contexts';
  import type { Draft } from '../../../state/review/draft.svelte';
  import Button from '../../../ui/Button.svelte';
  import { dieKey } from './breakdown-lines';
  import ConflictChoice from './ConflictChoice.svelte';
  import DieInput from './DieInput.svelte';
  import { headlineIn } from './headline';

  const EDITS = { change: 'Amended', insert: 'Inserted', remove: 'Removed', amends: 'Amends' };

  const { draft, amendment, row }: { draft: Draft; amendment: Amendment; row: Row } = $props();
  const review = getReview();
  const { played, amended, conflicts, question, fate, drift } = $derived(row);
  const isEdited = $derived(row === amendment.rows[0]);
  const isRemoved = $derived(isEdited && draft.kind === 'remove');
  const headline = $derived(headlineIn(amendment, row));
  const gist = (step: Step): string => gistOf(step, headline).replaceAll(' → ', '\u00a0→\u00a0');

  const status = $derived.by((): [label: string, tone: string] => {
    if (question) return [question.kind === 'dice' ? 'Needs dice' : 'Your call', 'foes'];
    if (conflicts.some(({ kind, call }) => kind === 'mask' && call.kind === 'keep'))
      return ['Hides it', 'foes'];
    if (conflicts.length > 0) return ['Your call', 'foes'];
    if (isEdited) return [draft.changesNothing ? 'As played' : EDITS[draft.kind], 'accent'];
    if (fate !== 'kept')
      return [{ skipped: 'Skipped', waiting: 'Waiting', dropped: 'Dropped' }[fate], 'muted'];
    if (!played) return ['Added', 'party'];
    if (drift && amended && sameOutcome(drift, amended)) return ['Rules changed', 'yellow'];
    if (row.changed) return ['Changed', 'party'];
    return row.moved ? ['Earlier', 'party'] : ['Same', 'text'];
  });
  const newDice = $derived(
    draft
      .diceGivenFor(row.key)
      .filter(
        (die) =>
          amended?.rolls.some((used) => sameKey(used, die)) &&
          !played?.rolls.some((old) => sameKey(old, die)),
      ),
  );
</script>

<li class="card breaks" aria-label={headline} data-row={row.key}>
  <strong class="bold">{headline}</strong>
  <span class="muted">
    {played ? gist(played) || (headlineOf(played) === headline ? '' : headlineOf(played)) : 'Not played'}
  </span>
  <div class="amended">
    {#if isRemoved}<p>It never happened.</p>
    {:else if amended && gist(amended)}<p>{gist(amended)}</p>
    {:else if amended && conflicts.length === 0 && row.changed}<p>{headline}</p>
    {:else if fate === 'dropped' && conflicts.length === 0}<p class="muted">
        Play resumes before it. It stays in the history.
      </p>{/if}
    {#each conflicts as conflict (conflict.key)}<ConflictChoice {draft} {row} {conflict} />{/each}
    {#if (fate === 'skipped' || fate === 'dropped') && review.isContested(played ?? undefined)}
      <p class="problem">It is contested, and the contest goes with it.</p>
    {/if}
    {#if row.because}<p class="muted">{row.because}</p>{/if}
    {#if question}<p class="muted">
        It waits for {question.kind === 'dice' ? 'the dice' : 'your answer'} below.
      </p>{/if}
    {#if !isEdited && newDice.length > 0}
      <p class="row">
        <span class="muted">New dice</span>
        {#each newDice as die (dieKey(die))}<DieInput
            {draft}
            {die}
            label="New die"
            onchange={(typed) => draft.giveDice(row.key, [typed])}
          />{/each}
      </p>
    {/if}
    {#if !isEdited && Object.keys(draft.answersGivenFor(row.key)).length > 0}
      <p><Button look="quiet" onclick={() => draft.giveAnswers(row.key, {})}>Answer again</Button></p>
    {/if}
    {#if drift !== undefined}
      <p class="drift small">
        Not from your edit: today’s rules {drift ? `make it “${gist(drift)}”` : 'do not allow it'} by themselves.
      </p>
    {/if}
  </div>
  <span class="chip" style:color="var(--{status[1]})">{status[0]}</span>
</li>

<style>
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: start;
    padding: 11px 14px;
  }
  .amended {
    display: grid;
    gap: 6px;
  }
  .chip {
    justify-self: end;
    background: color-mix(in srgb, var(--line) 65%, var(--ground));
    white-space: nowrap;
  }
  .drift {
    padding-left: 8px;
    border-left: 2px solid var(--yellow);
  }
</style>
