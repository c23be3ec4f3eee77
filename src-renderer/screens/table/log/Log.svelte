<!-- The log beside the Table, newest step first. A line with a roll opens to show its arithmetic. -->
<script lang="ts">
  import type { Step } from '#shared/engine/step';
  import { logEntriesOf } from '#shared/rules/facts';
  import { getReview, getSession, getTableUi } from '../../../state/contexts';
  import Button from '../../../ui/Button.svelte';
  import { menus } from '../../../ui/menu.svelte';
  import StepTools from '../../../widgets/rulings/StepTools.svelte';
  import { stepMenu } from '../../../widgets/rulings/step-menu';
  import LogStep from './LogStep.svelte';
  import StepCards from './StepCards.svelte';

  const PAGE = 40;
  /** The page size in a replay. Each jump redraws the log, so it shows only enough steps to fill the panel. */
  const PAST_PAGE = 10;
  /** A breakdown with more paragraphs than this, such as everyone's initiative, opens only on a click. */
  const MOST_PARAGRAPHS_OPENED = 2;

  const session = getSession();
  const table = getTableUi();
  const review = getReview();
  let pages = $state(1);
  let list: HTMLOListElement;

  const count = $derived(session.past ?? session.steps.length);
  const newest = $derived(session.steps[count - 1]);
  const page = $derived(session.isPast ? PAST_PAGE : PAGE);
  const first = $derived(Math.max(session.first, count - pages * page));
  const shown = $derived(
    session.steps
      .slice(first, count)
      .map((step, at) => ({ step, index: first + at }))
      .reverse(),
  );

  function showEarlier(): void {
    if (count - ++pages * page < session.first) void session.earlier.read();
  }

  function firstBreakdown(
    step: Step | undefined,
    mostParagraphs: number,
  ): { step: string; row: number } | null {
    const row = logEntriesOf(step?.facts ?? []).findIndex(
      ({ breakdown }) => breakdown && breakdown.length <= mostParagraphs,
    );
    return step && row >= 0 ? { step: step.id, row } : null;
  }

  let opened = $derived(firstBreakdown(newest, MOST_PARAGRAPHS_OPENED));

  /** Shows a step with its arithmetic. */
  export function explain(index: number): void {
    review.chosen = index;
    opened = firstBreakdown(session.steps[index], Infinity);
  }

  $effect(() => {
    void newest;
    list.scrollTop = 0;
  });
</script>

<section class="column">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <ol bind:this={list} class="log scrolls" tabindex="0" aria-label="Log">
    {#each shown as { step, index } (step.id)}
      <li
        class={{ chosen: index === review.chosen }}
        oncontextmenu={(event) => {
          review.chosen = index;
          menus.openAt(event, stepMenu(table, review, index));
        }}
        {@attach (item) => void (index === review.chosen && item.scrollIntoView({ block: 'nearest' }))}
      >
        <LogStep
          {step}
          number={index + 1}
          opened={opened?.step === step.id ? opened.row : null}
          onopen={(row) => {
            review.chosen = index;
            opened = row === null ? null : { step: step.id, row };
          }}
        >
          {#if index === review.chosen}<StepCards {step} /><StepTools {index} />{/if}
        </LogStep>
      </li>
    {/each}
    {#if first > session.first || (first > 0 && session.earlier.hasMore)}
      <li>
        <span></span><Button look="quiet" onclick={showEarlier}>Show earlier steps</Button>
      </li>
    {/if}
  </ol>
</section>

<style>
  section {
    flex: 1;
    min-height: 0;
  }
  ol {
    flex: 1;
    padding: 0 14px 8px 8px;
    outline-offset: -2px;
  }
  li {
    display: grid;
    grid-template-columns: minmax(14px, auto) minmax(0, 1fr);
    gap: 8px;
    border-bottom: 1px solid var(--line);
  }
  .chosen {
    box-shadow: -3px 0 var(--accent);
  }
</style>
