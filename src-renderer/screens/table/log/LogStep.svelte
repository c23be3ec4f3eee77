<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Step } from '#shared/engine/step';
  import { titleNamesItsRoll } from '#shared/history/outcome';
  import { logEntriesOf, titleOf } from '#shared/rules/facts';
  import Breakdown from '../../../widgets/Breakdown.svelte';
  import StepMarks from '../../../widgets/rulings/StepMarks.svelte';

  interface Props {
    step: Step;
    number: number;
    /** Which of its rows shows its arithmetic, if any. */
    opened: number | null;
    onopen: (row: number | null) => void;
    children: Snippet;
  }

  const { step, number, opened, onopen, children }: Props = $props();
  const rows = $derived([...logEntriesOf(step.facts).entries()].reverse());
</script>

<span class="number muted" title="Step {number}">{number}</span>
<div>
  {#each rows as [row, { text, aside, verdict, tone, breakdown }] (row)}
    {#if breakdown && opened === row}
      <button class="card opened" aria-expanded="true" onclick={() => onopen(null)}>
        <span class="row heading">
          <strong class="grow breaks bold">
            {verdict &&
            rows.filter(([, other]) => other.breakdown).length === 1 &&
            row === 0 &&
            titleNamesItsRoll(step)
              ? titleOf(step.facts)
              : text}
          </strong>
          {#if verdict}<span class="chip">{verdict}</span>{/if}
        </span>
        <Breakdown {breakdown} />
      </button>
    {:else}
      <button
        class={['row', 'told', tone]}
        {...breakdown && { 'aria-expanded': false, title: 'Show the arithmetic' }}
        onclick={() => onopen(breakdown ? row : null)}
      >
        <span class="grow">{text}</span>
        {#if aside}<small class="muted">{aside}</small>{/if}
      </button>
    {/if}
  {/each}
  <StepMarks {step} />
  {@render children()}
</div>

<style>
  .number {
    padding-top: 9px;
    font-size: 10px;
    text-align: right;
  }
  .told {
    flex-wrap: wrap;
    row-gap: 0;
    width: 100%;
    padding: 6px 0;
    overflow-wrap: anywhere;
  }
  /* A long aside, such as a calendar's date, goes below the text instead of squeezing it. */
  .told > span {
    flex-basis: 45%;
  }
  .told:hover {
    color: var(--accent);
  }
  small {
    font-size: 11.5px;
  }
  .turn {
    font-weight: 600;
  }
  .harm {
    color: var(--foes);
  }
  .heal {
    color: var(--good);
  }
  .round {
    color: var(--accent);
    font: 500 16px var(--title);
  }
  .opened {
    display: block;
    width: 100%;
    margin: 6px 0;
    padding: 10px 11px;
    border-color: var(--edge);
    font-size: 13px;
  }
  .heading {
    margin-bottom: 6px;
  }
  .chip {
    flex: none;
    color: var(--accent);
  }
</style>
