<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Amendment } from '#shared/amend/amendment';
  import type { Row } from '#shared/amend/rows';
  import { onlyEndsTurn } from '#shared/engine/step';
  import { counted } from '#shared/util/text';
  import type { Draft } from '../../../state/review/draft.svelte';
  import Button from '../../../ui/Button.svelte';
  import Consequence from './Consequence.svelte';

  /** At least this many unremarkable rows in a row are collapsed into one. */
  const SHORTEST_FOLD = 2;
  const MOST_UNFOLDED = 6;
  const PAGE = 100;
  const FOLDS = {
    kept: 'the same',
    waiting: 'waiting for that',
    dropped: 'dropped, and kept in the history',
    skipped: 'skipped',
  };

  const { draft, amendment }: { draft: Draft; amendment: Amendment } = $props();
  let unfolded: string[] = $state([]);
  let pages = $state(1);
  let list: HTMLElement | undefined = $state();

  const isUnremarkable = (row: Row): boolean =>
    row !== amendment.rows[0] &&
    row.conflicts.length === 0 &&
    !row.question &&
    row.fate !== 'skipped' &&
    (row.fate !== 'kept' || !(row.changed || row.moved || row.drift !== undefined));

  // A turn that merely ends, as it did before, is not worth a row.
  const listedRows = $derived(
    amendment.rows.filter((row) => !isUnremarkable(row) || !row.played || !onlyEndsTurn(row.played)),
  );

  const items = $derived.by(() => {
    const runs: [Row, ...Row[]][] = [];
    for (const row of listedRows) {
      const run = runs.at(-1);
      if (run && run[0].fate === row.fate && isUnremarkable(run[0]) && isUnremarkable(row)) run.push(row);
      else runs.push([row]);
    }
    return runs.flatMap((run) =>
      listedRows.length > MOST_UNFOLDED && run.length >= SHORTEST_FOLD && !unfolded.includes(run[0].key)
        ? { row: run[0], count: run.length }
        : run.map((row) => ({ row, count: 1 })),
    );
  });
  const shown = $derived(items.slice(0, pages * PAGE));

  const calls = $derived(
    amendment.rows.filter(({ conflicts }) => conflicts.length > 0).map(({ key }) => key),
  );
  const mostPressing = $derived(amendment.rows.find(({ question }) => question)?.key ?? calls[0]);
  let scrolledTo: string | undefined;

  async function show(key: string | undefined): Promise<void> {
    scrolledTo = key;
    if (key === undefined) return;
    pages = Math.max(pages, Math.ceil((items.findIndex(({ row }) => row.key === key) + 1) / PAGE));
    await tick();
    list?.querySelector(`[data-row="${CSS.escape(key)}"]`)?.scrollIntoView({ block: 'nearest' });
  }

  export function showNextCall(): void {
    void show(calls[calls.indexOf(scrolledTo ?? '') + 1] ?? calls[0]);
  }

  $effect(() => {
    const key = mostPressing;
    void untrack(() => show(key));
  });
</script>

<ol aria-label="What follows" bind:this={list}>
  <li class="head caption" aria-hidden="true">
    <span>Step</span><span>As played</span><span>As amended</span>
  </li>
  {#each shown as { row, count }, place (row.key)}
    {#if count === 1}
      {const { number } = $derived(row.before.fight)}
      {#if number !== (shown.findLast((each, at) => at < place && each.count === 1)?.row ?? row).before.fight.number}
        <li class="caption">Fight {number}</li>
      {/if}
      <Consequence {draft} {amendment} {row} />
    {:else}
      <li class="fold">
        <Button look="quiet" onclick={() => unfolded.push(row.key)}>
          {counted(count, 'step')}
          {FOLDS[row.fate]}. Show them
        </Button>
      </li>
    {/if}
  {/each}
  {#if shown.length < items.length}
    <li class="fold">
      <Button onclick={() => (pages = Math.ceil(shown.length / PAGE) + 1)}>
        Show more of the {items.length - shown.length} left
      </Button>
    </li>
  {:else if amendment.rest > 0}
    <li class="fold rest muted">
      From here on the table is as it was played, so nothing changes in {counted(
        amendment.rest,
        'later step',
      )}.
    </li>
  {/if}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 4fr) minmax(0, 5.4fr) auto;
    gap: 6px 16px;
  }
  li {
    grid-column: 1 / -1;
  }
  .head {
    display: grid;
    grid-template-columns: subgrid;
    padding-inline: 15px;
  }
  .fold {
    display: grid;
    border: 1px dashed var(--line);
    border-radius: 9px;
    font-size: 12.5px;
  }
  .rest {
    padding: 7px;
    text-align: center;
  }
</style>
