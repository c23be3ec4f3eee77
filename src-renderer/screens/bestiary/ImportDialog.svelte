<script lang="ts">
  import { countBy, upperFirst } from 'es-toolkit';
  import { untrack } from 'svelte';
  import { SEPARATORS } from '#shared/formats/csv';
  import { applyImport, isWritten, NAMESAKES } from '#shared/formats/csv-import';
  import { allOf, counted } from '#shared/util/text';
  import { getNotices, getPrep, getSession } from '../../state/contexts';
  import Dialog from '../../ui/Dialog.svelte';
  import EncodingSelect from '../../ui/EncodingSelect.svelte';
  import { PickedFile } from '../../ui/picked-file.svelte';
  import { SpreadsheetImport } from './import.svelte';
  import ImportPreview from './ImportPreview.svelte';
  import type { BestiaryView } from './view.svelte';

  const { view, file }: { view: BestiaryView; file: File } = $props();
  const session = getSession();
  const prep = getPrep();
  const notices = getNotices();
  const job = new SpreadsheetImport(session, new PickedFile(untrack(() => file)));
  const opened = $derived(job.picked.file);
  const separator = $derived(
    job.separator ?? Object.entries(SEPARATORS).find(([, mark]) => mark === job.table?.separator)?.[0],
  );

  const counts: Record<string, number> = $derived(countBy(job.plan, ({ fate }) => fate));
  const bad = $derived(counts.bad ?? 0);
  const toWrite = $derived(job.plan.filter(isWritten));
  const SUMMARIES = {
    new: 'new',
    updated: 'updated',
    same: 'already here',
    kept: 'kept as yours',
    bad: 'bad',
  };
  const summary = $derived(
    Object.entries(SUMMARIES).flatMap(([fate, words]) => (counts[fate] ? `${counts[fate]} ${words}` : [])),
  );

  function setHeadingRow({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    if (job.table && currentTarget.value !== '' && currentTarget.validity.valid)
      job.table = { ...job.table, headingRow: currentTarget.valueAsNumber };
  }

  function confirm(): string | null {
    const { plan, withoutBadRows } = job;
    const { length, 0: first } = toWrite;
    const problem = prep.change((campaign) => applyImport(campaign, plan, withoutBadRows));
    if (problem !== null) return problem;
    notices.say(`Imported ${counted(length, 'foe')}.`);
    view.reveal(view.index.named(first?.foe.name ?? '')?.id ?? '');
    return null;
  }
</script>

<Dialog
  title="Import {file.name}"
  width={1100}
  confirm="Import {counted(toWrite.length, 'foe')}"
  disabled={toWrite.length === 0 || (bad > 0 && !job.withoutBadRows)}
  onconfirm={confirm}
  onclose={() => (view.dialog = null)}
>
  <div class="row choices">
    <EncodingSelect picked={job.picked} />
    {#if opened && 'bytes' in opened}
      <label>
        <span class="muted field-label">Between cells</span>
        <select
          value={separator}
          onchange={({ currentTarget }) => (job.separator = currentTarget.value as keyof typeof SEPARATORS)}
        >
          {#each Object.keys(SEPARATORS) as value (value)}<option {value}>{upperFirst(value)}</option>{/each}
        </select>
      </label>
    {:else if opened && opened.sheets.length > 1}
      <label>
        <span class="muted field-label">Sheet, one of {opened.sheets.length}</span>
        <select
          value={job.sheet ?? job.table?.sheet}
          onchange={({ currentTarget }) => (job.sheet = currentTarget.value)}
        >
          {#each opened.sheets as { name }, place (place)}<option value={name}>{name}</option>{/each}
        </select>
      </label>
    {/if}
    {#if job.table}
      <label>
        <span class="muted field-label">Row of headings (0 for none)</span>
        <input
          type="number"
          min="0"
          max={job.table.rows.length}
          value={job.table.headingRow}
          oninput={setHeadingRow}
        />
      </label>
      <label>
        <span class="muted field-label">Where a name is already here</span>
        <select bind:value={job.namesakes}>
          {#each Object.entries(NAMESAKES) as [value, label] (value)}<option {value}>{label}</option>{/each}
        </select>
      </label>
    {/if}
  </div>
  {#if job.problem}<p class="problem" role="alert">{job.problem}</p>{/if}
  {#if job.table}<ImportPreview {job} table={job.table} />{/if}
  {#snippet footer()}
    {#if job.table && !job.problem}
      <span role="status">
        {summary.length > 0 ? `${allOf(summary)}.` : 'There are no rows below the headings.'}
        {#if job.leftOut.length > 0}<span class="accent">Left out: {allOf(job.leftOut)}.</span>{/if}
      </span>
    {/if}
    {#if bad > 0}
      <label class="row without rigid">
        <input type="checkbox" bind:checked={job.withoutBadRows} />
        Import without the {bad === 1 ? 'bad row' : `${bad} bad rows`}
      </label>
    {/if}
  {/snippet}
</Dialog>

<style>
  .choices label {
    width: 220px;
  }
  [role='status'] {
    max-height: 80px;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  .without {
    gap: 6px;
    margin-left: 12px;
  }
</style>
