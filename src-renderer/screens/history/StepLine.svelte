<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import { gistOf, headlineOf } from '#shared/history/outcome';
  import type { Line } from '#shared/history/search';
  import { beginsTurn, logEntriesOf } from '#shared/rules/facts';
  import { getReview, getSession } from '../../state/contexts';
  import Breakdown from '../../widgets/Breakdown.svelte';
  import StepMarks from '../../widgets/rulings/StepMarks.svelte';

  const { line }: { line: Line } = $props();
  const session = getSession();
  const review = getReview();
  let unfolded = $state(false);

  const { entry } = $derived(line);
  const step = $derived(line.kind === 'discarded' ? line.step : entry.step);
  const isCurrent = $derived(line.kind === 'step' && entry.index === review.replay.count - 1);
  const opensTurn = $derived(line.kind === 'step' && step.facts.some(beginsTurn));
  const side = $derived(line.kind === 'step' && session.chronicle.cast.get(entry.turn ?? '')?.side);
  const breakdown = $derived(
    isCurrent || unfolded ? logEntriesOf(step.facts).flatMap((told) => told.breakdown ?? []) : [],
  );
</script>

<button
  class={{ opensTurn, discarded: line.kind === 'discarded' }}
  style:--side="var(--{side || 'line'})"
  aria-current={isCurrent}
  onclick={() => (line.kind === 'step' ? review.replay.seek(entry.index + 1) : (unfolded = !unfolded))}
>
  <small class="muted">{line.kind === 'step' ? entry.index + 1 : ''}</small>
  <span class="body">
    <span class="told breaks">
      {#if line.kind === 'discarded'}<span class="chip">{upperFirst(line.fate)}</span>{/if}
      <span class="headline">{headlineOf(step)}</span>
      <span class="muted smaller">{gistOf(step)}</span>
    </span>
    {#if line.kind === 'step'}<StepMarks {step} />{/if}
    {#if breakdown.length > 0}<span class="card working small"><Breakdown {breakdown} /></span>{/if}
  </span>
</button>

<style>
  button {
    display: grid;
    grid-template-columns: minmax(44px, auto) minmax(0, 1fr);
    width: 100%;
    padding-right: 14px;
    font-size: 13px;
    outline-offset: -2px;
  }
  button:hover {
    background: var(--panel);
  }
  button[aria-current='true'] {
    background: color-mix(in srgb, var(--accent-fill) 10%, var(--ground));
  }
  small {
    padding: 7px 7px 0 5px;
    font-size: 10px;
    text-align: right;
  }
  .body {
    padding-left: 20px;
    border-left: 2px solid var(--side);
  }
  .opensTurn {
    padding-top: 4px;
  }
  .opensTurn .body {
    padding-left: 8px;
  }
  .opensTurn .headline {
    font-weight: 600;
  }
  .told {
    display: block;
    padding-block: 4px;
  }
  .told .muted {
    margin-left: 4px;
  }
  .discarded .headline {
    color: var(--muted);
    text-decoration: line-through;
  }
  .working {
    display: block;
    margin-bottom: 8px;
    padding: 8px 10px;
  }
</style>
