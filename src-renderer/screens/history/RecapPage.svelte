<script lang="ts">
  import { chunk } from 'es-toolkit';
  import { VList } from 'virtua/svelte';
  import { hpChart, hpChartTitle } from '#shared/formats/hp-chart';
  import type { Block } from '#shared/formats/recap-file';

  const ITEMS_A_BLOCK = 50;

  const { blocks }: { blocks: readonly Block[] } = $props();
  const pieces = $derived(
    blocks.flatMap((block): Block[] =>
      block.kind === 'list'
        ? chunk(block.items, ITEMS_A_BLOCK).map((items) => ({ kind: 'list', items }))
        : [block],
    ),
  );
</script>

<VList data={pieces} tabindex={0} role="region" aria-label="Recap">
  {#snippet children(block: Block)}
    <div class="block">
      {#if block.kind === 'heading'}
        <svelte:element this={`h${block.level + 1}`} class="heading level-{block.level}">
          {block.text}
        </svelte:element>
      {:else if block.kind === 'text'}
        <p class="muted">{block.text}</p>
      {:else if block.kind === 'list'}
        <ul>
          {#each block.items as item, place (place)}<li>{item}</li>{/each}
        </ul>
      {:else if block.kind === 'chart'}
        <img
          alt={hpChartTitle(block.fight)}
          src="data:image/svg+xml,{encodeURIComponent(hpChart(block.fight))}"
        />
      {:else}
        <table>
          <thead>
            <tr>
              {#each block.head as cell (cell)}<th class="caption">{cell}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each block.rows as row, place (place)}<tr>
                {#each row as cell, column (column)}<td>{cell}</td>{/each}
              </tr>{/each}
          </tbody>
        </table>
      {/if}
    </div>
  {/snippet}
</VList>

<style>
  .block {
    max-width: 760px;
    margin-inline: auto;
    padding: 0 24px 4px;
    overflow-wrap: anywhere;
  }
  .heading {
    padding-top: 14px;
    font: 500 17px var(--title);
  }
  .level-1 {
    font-size: 28px;
  }
  .level-2 {
    border-bottom: 1px solid var(--edge);
    font-size: 21px;
  }
  .level-3 {
    color: var(--accent);
  }
  img,
  table {
    width: 100%;
    border-collapse: collapse;
  }
  /* The chart is drawn for paper. */
  :global(:root:not([data-theme='light'])) img {
    filter: invert(0.9) hue-rotate(180deg);
  }
  th,
  td,
  li {
    padding: 3px 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }
  :is(th, td):nth-child(n + 3) {
    text-align: right;
  }
</style>
