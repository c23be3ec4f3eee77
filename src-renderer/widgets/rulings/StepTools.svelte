<script lang="ts">
  import { audienceMarkOf } from '#shared/history/audience-mark';
  import { titleOf } from '#shared/rules/facts';
  import { getReview, getSession, getTableUi } from '../../state/contexts';
  import { REVIEW_KEYS } from '../../state/review/keys';
  import Button from '../../ui/Button.svelte';

  const { index }: { index: number } = $props();
  const session = getSession();
  const table = getTableUi();
  const review = getReview();
  const step = $derived(session.steps[index]);
</script>

{#if index > 0}
  <div class="row smaller wrap" role="toolbar" aria-label="Step {index + 1}">
    <Button keys={REVIEW_KEYS.amend} onclick={() => review.amend(index)}>Amend</Button>
    <Button keys={REVIEW_KEYS.contest} onclick={() => review.toggleContest(index)}>
      {review.isContested(session.steps[index]) ? 'Withdraw' : 'Contest'}
    </Button>
    <Button look="quiet" title="Show the table as it was" onclick={() => review.replay.seek(index + 1)}>
      Look back
    </Button>
    {#if step && !session.isPast && !step.command.type.startsWith('veil')}
      {const hidden = $derived(audienceMarkOf(session.chronicle, step) !== 'hidden')}
      <Button
        look="quiet"
        onclick={() => table.send({ type: 'hideStep', step: step.id, title: titleOf(step.facts), hidden })}
      >
        {hidden ? 'Hide from players' : 'Reveal to players'}
      </Button>
    {/if}
  </div>
{/if}

<style>
  div {
    gap: 4px;
    padding-bottom: 7px;
  }
  div :global(button) {
    height: 25px;
    padding-inline: 7px;
  }
</style>
