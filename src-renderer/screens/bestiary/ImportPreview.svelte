<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import type { CsvTable } from '#shared/formats/csv';
  import { columnsOf, type Column } from '#shared/formats/csv-columns';
  import { isWritten, type ImportRow } from '#shared/formats/csv-import';
  import { totalsText } from '#shared/formats/csv-totals';
  import { counted } from '#shared/util/text';
  import { getSession } from '../../state/contexts';
  import type { SpreadsheetImport } from './import.svelte';

  const MOST_ROWS_SHOWN = 50;
  const MOST_FAULTS_LISTED = 500;
  const FATES = {
    new: 'New',
    updated: 'Updates the one here',
    same: 'Already here',
    kept: 'Name taken: left out',
    bad: 'Bad',
  };

  const { job, table }: { job: SpreadsheetImport; table: CsvTable } = $props();
  const session = getSession();
  const columns = columnsOf(session.system);
  const labelOf = ({ label, key }: Column): string =>
    columns.filter((other) => other.label === label).length > 1
      ? upperFirst(key.replaceAll('-', ' '))
      : label;

  const headings = $derived(table.rows[table.headingRow - 1] ?? []);
  const faults = $derived(job.plan.filter((row) => row.fate === 'bad'));
  const fates = $derived(new Map(job.plan.map((row) => [row.number, row])));
  const rows = $derived(
    table.rows
      .map((cells, at) => ({ number: at + 1, cells }))
      .filter(({ number, cells }) => number > table.headingRow && cells.length > 0),
  );

  function fateOf(row: ImportRow | undefined): string {
    if (row?.fate !== 'new') return row ? FATES[row.fate] : '';
    return row.cells.includes(row.foe.name) ? FATES.new : `New, as ${row.foe.name}`;
  }
</script>

<div class="sheet">
  <table aria-label="Preview">
    <thead>
      <tr>
        <th scope="col" class="muted">Row</th>
        <th scope="col" class="muted">Becomes</th>
        {#each job.matched as key, at (at)}
          {const heading = $derived(headings[at] || `Column ${at + 1}`)}
          <th scope="col">
            <span class="clipped">{heading}</span>
            <select
              class={{ muted: key === '' }}
              aria-label="{heading} holds"
              value={key}
              onchange={({ currentTarget }) => (job.matched = job.matched.with(at, currentTarget.value))}
            >
              <option value="">(left out)</option>
              {#each columns as column (column.key)}<option value={column.key}>
                  {labelOf(column)}
                </option>{/each}
            </select>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(0, MOST_ROWS_SHOWN) as { number, cells } (number)}
        {const row = $derived(fates.get(number))}
        <tr>
          <td class="muted">{number}</td>
          <td class="result">
            <span class={row?.fate}>{fateOf(row)}</span>
            {#if row && isWritten(row)}
              {totalsText(session.system, session.state.house, row.foe)}
              {#if row.note}<p class="muted clipped" title={row.note}>
                  {row.note.replaceAll('\n\n', ' · ')}
                </p>{/if}
            {/if}
          </td>
          {#each job.matched as key, at (at)}
            <td class={['clipped', { out: key === '' }]} title={cells[at]}>{cells[at]}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if rows.length > MOST_ROWS_SHOWN}<p class="muted">
      And {counted(rows.length - MOST_ROWS_SHOWN, 'more row')}, all checked.
    </p>{/if}
</div>
{#if faults.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <ul class="scrolls breaks small" aria-label="Bad rows" tabindex="0">
    {#each faults.slice(0, MOST_FAULTS_LISTED) as { number, reason } (number)}
      <li><strong class="bad">Row {number}</strong> {reason}</li>
    {/each}
    {#if faults.length > MOST_FAULTS_LISTED}<li class="muted">
        And {faults.length - MOST_FAULTS_LISTED} more.
      </li>{/if}
  </ul>
{/if}

<style>
  .sheet {
    max-height: max(160px, 100vh - 420px);
    border: 1px solid var(--line);
    border-radius: 7px;
    overflow: auto;
    font-size: 12.5px;
  }
  table {
    min-width: 100%;
    border-spacing: 0;
  }
  th {
    position: sticky;
    top: 0;
    background: var(--panel);
    font-weight: 600;
    text-align: left;
    vertical-align: top;
  }
  th span {
    display: block;
    margin-bottom: 3px;
  }
  th,
  td,
  p {
    padding: 4px 8px;
  }
  th,
  td {
    max-width: 190px;
    border-bottom: 1px solid var(--line);
  }
  .result {
    min-width: 300px;
    max-width: 300px;
  }
  .result p {
    padding: 0;
  }
  select {
    width: 124px;
    font-weight: 400;
  }
  .out {
    color: var(--muted);
    text-decoration: line-through;
  }
  .new,
  .updated {
    color: var(--good);
  }
  .bad {
    color: var(--foes);
  }
  ul {
    max-height: 112px;
    line-height: 1.7;
  }
  li strong {
    margin-right: 4px;
  }
</style>
