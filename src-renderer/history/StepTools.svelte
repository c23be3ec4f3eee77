<script lang="ts">
  import { REVIEW_KEYS } from '../replay/bindings';
  import { getDesk } from '../table/desk.svelte';
  import Button from '../ui/Button.svelte';

  const { index }: { index: number } = $props();
  const { review, session } = getDesk();
</script>

{#if index > 0}
  <div class="row" role="toolbar" aria-label="Step {index + 1}">
    <Button keys={REVIEW_KEYS.amend} onclick={() => review.amend(index)}>Amend</Button>
    <Button keys={REVIEW_KEYS.contest} onclick={() => review.toggleContest(index)}>
      {review.isContested(session.steps[index]) ? 'Withdraw' : 'Contest'}
    </Button>
    <Button look="quiet" title="Show the table as it was" onclick={() => review.replay.seek(index + 1)}>
      Look back
    </Button>
  </div>
{/if}

<style>
  div {
    gap: 4px;
    padding-bottom: 7px;
    font-size: 12px;
  }
  div :global(button) {
    height: 25px;
    padding-inline: 7px;
  }
</style>
