<script lang="ts">
  import { driftOf, type Amendment } from '../../src-shared/amend/amendment';
  import type { Row } from '../../src-shared/amend/rows';
  import { counted } from '../../src-shared/text';
  import Button from '../ui/Button.svelte';
  import Consequence from './Consequence.svelte';
  import type { Draft } from './draft.svelte';

  /** A run of this many rows with nothing to say is folded into one. */
  const SHORTEST_FOLD = 3;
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

  const isQuiet = (row: Row): boolean =>
    row !== amendment.rows[0] &&
    row.matters.length === 0 &&
    !row.question &&
    row.fate !== 'skipped' &&
    (row.fate !== 'kept' ||
      !(amendment.changed.has(row) || row.moved || driftOf(amendment, row) !== undefined));

  // A turn that merely ends, as it did before, is not worth a row.
  const telling = $derived(
    amendment.rows.filter(
      (row) => !isQuiet(row) || row.played?.command.type !== 'next' || row.played.rolls.length > 0,
    ),
  );

  const items = $derived.by(() => {
    const runs: [Row, ...Row[]][] = [];
    for (const row of telling) {
      const run = runs.at(-1);
      if (run && run[0].fate === row.fate && isQuiet(run[0]) && isQuiet(row)) run.push(row);
      else runs.push([row]);
    }
    return runs.flatMap((run) =>
      telling.length > MOST_UNFOLDED && run.length >= SHORTEST_FOLD && !unfolded.includes(run[0].key)
        ? { row: run[0], count: run.length }
        : run.map((row) => ({ row, count: 1 })),
    );
  });
  // A question holds up the whole amendment, so it is never left on a later page.
  const shown = $derived(
    items.slice(0, Math.max(pages * PAGE, items.findIndex(({ row }) => row.question) + 1)),
  );
</script>

<ol aria-label="What follows">
  <li class="head caption" aria-hidden="true">
    <span>Step</span><span>As played</span><span>As amended</span>
  </li>
  {#each shown as { row, count } (row.key)}
    {#if count === 1}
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
</style>
