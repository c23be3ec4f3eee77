<script lang="ts">
  import { untrack } from 'svelte';
  import { tablesIn } from '#shared/formats/table-file';
  import { readRows } from '#shared/prep/loot/table-kind';
  import { addTables } from '#shared/prep/loot/tables';
  import { counted } from '#shared/util/text';
  import { getPrep } from '../../state/contexts';
  import Dialog from '../../ui/Dialog.svelte';
  import EncodingSelect from '../../ui/EncodingSelect.svelte';
  import { PickedFile } from '../../ui/picked-file.svelte';
  import { getLootView } from './view.svelte';

  const ROWS_SHOWN = 4;

  /** The parent recreates this dialog for each file, so the file is read once. */
  const { file, onclose }: { file: File; onclose: () => void } = $props();
  const prep = getPrep();
  const view = getLootView();
  const { coins } = view.finders;
  const picked = new PickedFile(untrack(() => file));

  const read = $derived(picked.read((opened) => tablesIn(opened, coins, picked.encoding)));
  const tables = $derived(read?.kind === 'value' ? read.value : []);

  function confirm(): string | null {
    const problem = prep.change((campaign) => view.reveal(addTables(campaign, tables)[0] ?? ''));
    if (problem === null) onclose();
    return problem;
  }
</script>

<Dialog
  title="Import {file.name}"
  width={620}
  confirm="Import {counted(tables.length, 'table')}"
  disabled={tables.length === 0}
  onconfirm={confirm}
  {onclose}
>
  <EncodingSelect {picked} />
  {#if read?.kind === 'refusal'}<p class="problem" role="alert">{read.reason}</p>{/if}
  {#each tables as table, place (place)}
    {const { name, kind } = $derived(table)}
    {const { rows, dice, warnings } = $derived(readRows(table, coins))}
    <section class="card breaks" aria-label={name}>
      <p>
        <strong>{name}</strong>
        <span class="muted">
          {counted(rows.length, 'row')}{kind === 'text' ? ' of text' : ''}{dice ? `, on ${dice}` : ''}
        </span>
      </p>
      <p class="clipped">
        {rows
          .slice(0, ROWS_SHOWN)
          .map((row) => row.text)
          .join(' · ')}
      </p>
      {#each warnings as warning (warning)}<p class="problem">{warning}</p>{/each}
      {#each rows.filter(({ problem }) => problem) as { line, problem }, at (at)}
        <p class="problem">Line {line}: {problem}</p>
      {/each}
    </section>
  {/each}
  {#snippet footer()}<span class="muted">Its rows can be edited afterwards.</span>{/snippet}
</Dialog>

<style>
  section {
    padding: 8px 12px;
  }
</style>
