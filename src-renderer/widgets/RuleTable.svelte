<script lang="ts">
  import type { RuleTable } from '#shared/rules/system/presentation';

  /** The most columns that fit side by side in the Table's side panel. */
  const MOST_NARROW_COLUMNS = 4;

  /** Where it is `narrow`, a table of more columns has each row as a paragraph that names its figures. */
  const { table, narrow = false }: { table: RuleTable; narrow?: boolean } = $props();
</script>

<div class={['card', { narrow }]}>
  {#if narrow && table.head.length > MOST_NARROW_COLUMNS}
    <p class="heading"><strong>{table.title}</strong> <span class="muted">{table.note}</span></p>
    <ul aria-label={table.title}>
      {#each table.rows as row, place (place)}
        <li class="line-above wrap">
          {#each row as cell, column (column)}
            {#if cell}<span class={{ bold: column === 0 }}>
                <span class="muted">{table.head[column]}</span>
                {cell}
              </span>{/if}
          {/each}
        </li>
      {/each}
    </ul>
  {:else}
    <table>
      <caption><strong>{table.title}</strong> <span class="muted">{table.note}</span></caption>
      <thead>
        <tr>
          {#each table.head as cell, column (column)}<th class="caption">{cell}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each table.rows as row, place (place)}<tr>
            {#each row as cell, column (column)}<td class="line-above">{cell}</td>{/each}
          </tr>{/each}
      </tbody>
    </table>
  {/if}
</div>

<style>
  .card {
    margin-bottom: 8px;
    padding: 10px 14px;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 13px;
  }
  .heading,
  caption,
  th {
    padding-bottom: 4px;
    text-align: left;
  }
  strong {
    margin-right: 6px;
    font: 500 18px var(--title);
  }
  td {
    padding: 3px 10px 3px 0;
  }
  li {
    gap: 0 12px;
    padding-block: 4px;
  }
  li > .bold {
    width: 100%;
  }
  li .muted {
    font-weight: 400;
  }
  .narrow {
    margin: 0;
    padding: 6px 8px;
  }
  .narrow table {
    font-size: inherit;
  }
  .narrow :is(th, td) {
    padding-right: 6px;
    letter-spacing: 0;
    text-transform: none;
  }
</style>
