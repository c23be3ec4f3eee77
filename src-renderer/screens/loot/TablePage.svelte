<script lang="ts">
  import { untrack } from 'svelte';
  import { TableBook } from '#shared/prep/loot/table-book';
  import { kindOf } from '#shared/prep/loot/table-kind';
  import { prizeText } from '#shared/prep/loot/table-prizes';
  import { LONGEST_TEXT_ROW } from '#shared/prep/loot/table-text';
  import {
    deleteTable,
    readTableName,
    renameTable,
    setTableKind,
    writeTable,
    type RollTable,
  } from '#shared/prep/loot/tables';
  import { TableCopier } from '#shared/prep/tables/copying';
  import { partsText } from '#shared/prep/tables/row-parts';
  import { attempt, reasonAgainst } from '#shared/util/refusal';
  import { percent, withCommas } from '#shared/util/text';
  import { getPrep, getSession } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import { StoredText } from '../../ui/stored-text.svelte';
  import StoredField from '../../ui/StoredField.svelte';
  import Tabs from '../../ui/Tabs.svelte';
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
  const TEXT_EXAMPLES = [
    ['2d4 wolves', 'Dice are rolled, and foes can be brought in'],
    ['takes 2d6 damage', 'Damage stays dice. So does `1d4`; {1d4} never does'],
    ['[[Weather]]', 'Rolls that table here. Other links stay links'],
    ['%%It is a lie.%%', 'For you alone'],
    ['01-40 All is quiet', 'Faces, or a weight as in “3:”'],
    ['A row', `Up to ${withCommas(LONGEST_TEXT_ROW)} characters`],
  ];
  const LOOT_EXAMPLES = [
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

  const kind = $derived(kindOf({ ...table, text: stored.text }, view.finders.coins));
  const draft = $derived({ ...table, text: stored.text, kind });
  const tables = $derived(view.tables.map((each) => (each.id === id ? draft : each)));
  const copier = $derived(new TableCopier(tables, view.finders.coins));
  const { rows, dice, warnings } = $derived.by(() => {
    const book = new TableBook(tables, view.finders.coins);
    const read = attempt(() => ({ ...book.read(draft), rows: book.review(draft) }));
    return read.kind === 'value' ? read.value : { rows: [], dice: null, warnings: [] };
  });

  /** A circle, or too many rolls on other tables. A row's own problem is shown beside it. */
  const problem = $derived(
    kind === 'text' && rows.length > 0 && !rows.some((row) => row.problem)
      ? reasonAgainst(() => copier.copiesOf(draft))
      : null,
  );

  function roll(into: 'text' | 'parcel'): void {
    stored.apply();
    if (into === 'text') view.rollText(id);
    else view.roll(id);
  }

  const rename = (name: string): string | null => prep.change((campaign) => renameTable(campaign, id, name));
</script>

<section aria-label={table.name}>
  <div class="writing column">
    <div class="head">
      <StoredField
        of={id}
        field={{ ...NAME, check: (text) => readTableName(view.campaign, id, text) }}
        value={table.name}
        onLeaving
        onsave={rename}
      />
      <Tabs
        label="What it gives"
        look="toolbar"
        tabs={{ text: 'Text', loot: 'Loot' }}
        bind:value={() => kind, (chosen) => view.change((campaign) => setTableKind(campaign, id, chosen))}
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
      {#each kind === 'text' ? TEXT_EXAMPLES : LOOT_EXAMPLES as [example, meaning] (example)}<dt>
          <code>{example}</code>
        </dt>
        <dd class="muted">{meaning}</dd>{/each}
    </dl>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a long table scrolls, and must do so by keyboard too) -->
  <ol class="scrolls column" aria-label="Chances" tabindex="0">
    {#if dice}<li class="muted">The leading numbers are the faces of {dice}.</li>{/if}
    {#if problem}<li class="problem">{problem}</li>{/if}
    {#each warnings as warning, place (place)}<li class="problem">{warning}</li>{/each}
    {#each rows as row, place (place)}
      {const gives = $derived(
        kind === 'text'
          ? partsText(copier.partsOf(draft, row), tables)
          : row.prizes.map((prize) => prizeText(session.system, prize)).join('; '),
      )}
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
    {#if kind === 'text'}
      <Button look="primary" keys={KEYS.reroll} title="A secret step of play" onclick={() => roll('text')}>
        Roll
      </Button>
    {:else}
      <Button title="A secret step of play" onclick={() => roll('text')}>Roll as text</Button>
      <Button look="primary" keys={KEYS.reroll} onclick={() => roll('parcel')}>Roll into a parcel</Button>
    {/if}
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
  .head {
    display: flex;
    align-items: end;
    gap: 10px;
  }
  .head > :global(:first-child) {
    flex: 1;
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
