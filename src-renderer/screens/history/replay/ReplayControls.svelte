<script lang="ts">
  import { getReview, getSession } from '../../../state/contexts';
  import { REVIEW_KEYS } from '../../../state/review/keys';
  import { SPEEDS } from '../../../state/review/replay.svelte';
  import Button from '../../../ui/Button.svelte';

  const session = getSession();
  const review = getReview();
  const { replay } = review;
</script>

<span class="muted place small">
  Step {(review.draft?.index ?? replay.count - 1) + 1} of {session.steps.length}
</span>
{#if !review.draft}
  <Button keys={REVIEW_KEYS.back} onclick={() => replay.seek(replay.count - 1)}>Back</Button>
  <span class="play">
    <Button keys={REVIEW_KEYS.play} onclick={() => replay.toggle()}>
      {replay.isPlaying ? 'Pause' : 'Play'}
    </Button>
  </span>
  <Button keys={REVIEW_KEYS.on} onclick={() => replay.seek(replay.count + 1)}>Next</Button>
  <select aria-label="Speed" bind:value={replay.speed} onchange={(event) => event.currentTarget.blur()}>
    {#each SPEEDS as speed (speed)}<option value={speed}>{speed}×</option>{/each}
  </select>
{/if}

<style>
  .place {
    flex: 1;
    line-height: 1.2;
  }
  .play {
    display: grid;
    width: 64px;
  }
  select {
    width: 58px;
  }
</style>
