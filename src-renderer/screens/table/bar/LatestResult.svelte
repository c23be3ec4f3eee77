<!-- The latest step that did more than end a turn. It is always in view, whichever tab is up. -->
<script lang="ts">
  import { gistOf, headlineOf } from '#shared/history/outcome';
  import { getReview, getSession, getTableUi } from '../../../state/contexts';
  import { REVIEW_KEYS } from '../../../state/review/keys';
  import { withKey } from '../../../ui/keys';
  import { menus } from '../../../ui/menu.svelte';
  import { stepMenu } from '../../../widgets/rulings/step-menu';

  const { onexplain }: { onexplain: (index: number) => void } = $props();
  const session = getSession();
  const table = getTableUi();
  const review = getReview();
  const index = $derived(review.latestIndex);
  const step = $derived(session.steps[index]);
</script>

<section
  class="stack smaller"
  aria-label="Latest result"
  oncontextmenu={(event) => menus.openAt(event, stepMenu(table, review, index))}
>
  {#if step && index > 0}
    {const headline = $derived(headlineOf(step))}
    {const gist = $derived(gistOf(step))}
    <p class="breaks" title="{headline}. {gist}" aria-live="polite">
      <strong class="bold">{headline}</strong>
      <span class="muted">{gist}</span>
    </p>
    <div class="row">
      <button
        class="text-link"
        aria-label="Amend the latest result"
        title={withKey('Change how it went', REVIEW_KEYS.amend)}
        onclick={() => review.amend(index)}
      >
        Amend
      </button>
      {const verb = $derived(review.isContested(step) ? 'Withdraw' : 'Contest')}
      <button
        class="text-link"
        aria-label="{verb}: the latest result"
        title={withKey('A contested step is flagged, to be settled later', REVIEW_KEYS.contest)}
        onclick={() => review.toggleContest(index)}
      >
        {verb}
      </button>
      <button class="text-link" title="Show its arithmetic in the log" onclick={() => onexplain(index)}>
        Why?
      </button>
    </div>
  {:else}
    <p class="muted">The result of each action shows here.</p>
  {/if}
</section>

<style>
  section {
    align-content: space-between;
    padding: 5px 12px 4px;
    background: var(--panel);
  }
  p {
    display: -webkit-box;
    overflow: hidden;
    line-height: 15px;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  strong {
    display: block;
  }
  .row {
    gap: 14px;
  }
</style>
