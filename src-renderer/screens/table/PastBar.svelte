<script lang="ts">
  import { gistOf, headlineOf } from '#shared/history/outcome';
  import { getReview, getSession } from '../../state/contexts';
  import { REVIEW_KEYS } from '../../state/review/keys';
  import Button from '../../ui/Button.svelte';
  import FieldTools from './field/FieldTools.svelte';

  const session = getSession();
  const review = getReview();
  const index = $derived(review.replay.count - 1);
  const step = $derived(session.steps[index]);
</script>

<div class="row bar" role="toolbar" aria-label="The past">
  <p class="clipped grow">
    {#if step}<strong class="accent bold">{headlineOf(step)}</strong>
      <span class="muted">{gistOf(step)}</span>{/if}
  </p>
  <div class="row rigid">
    <Button keys={REVIEW_KEYS.amend} disabled={index === 0} onclick={() => review.amend(index)}>Amend</Button>
    <Button keys={REVIEW_KEYS.contest} disabled={index === 0} onclick={() => review.toggleContest(index)}>
      {review.isContested(step) ? 'Withdraw' : 'Contest'}
    </Button>
    <Button
      keys={REVIEW_KEYS.rewind}
      disabled={index === session.steps.length - 1}
      onclick={() => review.rewind()}
    >
      Rewind to here
    </Button>
    <FieldTools />
  </div>
</div>

<style>
  .bar {
    font-size: 13px;
  }
  strong {
    margin-right: 4px;
  }
  .row {
    gap: 5px;
  }
  .bar :global(button) {
    height: 25px;
  }
</style>
