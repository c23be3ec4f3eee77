<script lang="ts">
  import { untrack } from 'svelte';
  import { TableBook } from '#shared/prep/loot/table-book';
  import { prizeText } from '#shared/prep/loot/table-prizes';
  import {
    deleteTable,
    readTableName,
    renameTable,
    writeTable,
    type RollTable,
  } from '#shared/prep/loot/tables';
  import { attempt } from '#shared/util/refusal';
  import { percent } from '#shared/util/text';
  import { getPrep, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import { StoredText } from '../../ui/stored-text.svelte';
  import StoredField from '../../ui/StoredField.svelte';
  import Unsaved from '../../ui/Unsaved.svelte';
  import { NAME } from './fields';
  import { getLootView, KEYS } from './view.svelte';

  /** The parent recreates this page for each table, so the id is read once. */
  const { table }: { table: RollTable } = $props();
  const session = getSession();
  const prep = getPrep();
  const view = getLootView();
  const id = untrack(() => table.id);
  const [coin] = Object.keys(view.finders.coins).slice(-2);
  const EXAMPLES = [
    [`3: 2d6 ${coin}`, 'A weight, and dice of coins'],
    [`Ring (5 ${coin}) | Too small.`, 'A worth, and a note'],
    ['Iron key (quest); 1d4 Torch', 'A kind, and two things'],
    ['1d3 table Gems', 'Rolls on another table'],
    ['random equipment', 'Or “random small parcel”'],
    ['01-40 nothing', 'Faces, as books and wikis print them'],
  ];

  const stored = new StoredText({
    id: () => `${id} rows`,
    value: () => table.text,
    save: (text) => prep.change((campaign) => writeTable(campaign, id, text)),
  });

  const { rows, dice, warnings } = $derived.by(() => {
    const draft = { ...table, text: stored.text };
    const tables = view.tables.map((each) => (each.id === id ? draft : each));
    const book = new TableBook(tables, view.finders.coins);
    const read = attempt(() => ({ ...book.read(draft), rows: book.review(draft) }));
    return read.kind === 'value' ? read.value : { rows: [], dice: null, warnings: [] };
  });

  const rename = (name: string): string | null => prep.change((campaign) => renameTable(campaign, id, name));
</script>

<section aria-label={table.name}>
  <div class="writing column">
    <div>
      <StoredField
        of={id}
        field={{ ...NAME, check: (text) => readTableName(view.campaign, id, text) }}
        value={table.name}
        onLeaving
        onsave={rename}
      />
    </div>
    <textarea
      aria-label="Rows"
      placeholder="Type a row a line, or paste a table"
      spellcheck="false"
      bind:value={stored.text}
      {@attach stored.watch}></textarea>
    <Unsaved {stored} />
    <dl class="smaller">
      {#each EXAMPLES as [example, meaning] (example)}<dt><code>{example}</code></dt>
        <dd class="muted">{meaning}</dd>{/each}
    </dl>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long table scrolls, and must do so by keyboard too) -->
  <ol class="scrolls column" aria-label="Chances" tabindex="0">
    {#if dice}<li class="muted">The leading numbers are the faces of {dice}.</li>{/if}
    {#each warnings as warning, place (place)}<li class="problem">{warning}</li>{/each}
    {#each rows as row, place (place)}
      {const gives = $derived(row.prizes.map((prize) => prizeText(session.system, prize)).join('; '))}
      <li class="card" style:--chance="{row.chance * 100}%">
        <span class="grow">
          {row.text}
          {#if row.problem}<p class="problem">
              Line {row.line}: {row.problem}
            </p>{:else if gives && gives !== row.text}<p class="muted smaller">{gives}</p>{/if}
        </span>
        <b class="bold">{percent(row.chance)}</b>
      </li>
    {:else}
      <li class="muted">Each row’s chance is shown here as you type.</li>
    {/each}
  </ol>
  <footer class="row line-above">
    <Button
      look="quiet"
      keys={KEYS.remove}
      onclick={() => view.change((campaign) => deleteTable(campaign, table))}
    >
      Delete
    </Button>
    <Button look="primary" keys={KEYS.reroll} onclick={() => view.roll(id)}>Roll into a parcel</Button>
  </footer>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1.15fr) minmax(0, 1fr);
  }
  .writing,
  ol {
    gap: 8px;
    padding: 12px 18px;
  }
  textarea {
    flex: 1;
    line-height: 1.6;
    resize: none;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: 0 14px;
  }
  ol {
    gap: 5px;
    padding: 30px 18px 12px 0;
    outline-offset: -2px;
  }
  li {
    display: flex;
    gap: 12px;
    padding: 6px 10px;
    overflow-wrap: anywhere;
  }
  li.card {
    background: linear-gradient(
      to right,
      color-mix(in srgb, var(--accent-fill) 16%, var(--card)) var(--chance),
      var(--card) 0
    );
  }
  footer {
    grid-column: 1 / -1;
    justify-content: end;
    padding: 10px 18px;
  }
</style>
