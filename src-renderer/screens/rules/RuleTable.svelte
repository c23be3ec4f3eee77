<script lang="ts">
  import type { RuleTable } from '#shared/rules/system/presentation';

  const { table }: { table: RuleTable } = $props();
</script>

<div class="card">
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
</style>
