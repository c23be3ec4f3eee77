<!-- A section whose figures form a table, such as six scores with their checks and saves. -->
<script lang="ts">
  import { chunk } from 'es-toolkit';
  import type { FigureRoll, SheetSection } from '#shared/rules/system/presentation';
  import RollFigure from './RollFigure.svelte';

  const { section, onroll }: { section: SheetSection; onroll?: (roll: FigureRoll) => void } = $props();
  const { columns = [], rows = [] } = $derived({ ...section.grid });
</script>

<table aria-label={section.title}>
  <thead>
    <tr>
      <td></td>{#each columns as column (column)}<th scope="col" class="muted">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each chunk(section.figures, columns.length) as figures, place (place)}
      <tr>
        <th scope="row" class="muted">{rows[place]}</th>
        {#each figures as { label, value, roll } (label)}
          <td class={{ bold: place === 0 }}>
            {#if roll && onroll}
              <RollFigure {label} {value} onclick={() => onroll(roll)} />
            {:else}{value}{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    padding: 2px 4px 3px;
    border-radius: 6px;
    border-spacing: 0;
    background: var(--card);
    line-height: 1.3;
    text-align: center;
  }
  th {
    font-size: 10.5px;
    font-weight: 400;
    white-space: nowrap;
  }
  thead td {
    width: 32px;
  }
  th[scope='row'] {
    text-align: left;
  }
  td {
    padding: 0;
  }
</style>
