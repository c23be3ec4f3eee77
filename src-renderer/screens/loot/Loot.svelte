<!-- The Loot screen, where the DM prepares parcels of treasure, and roll tables of loot or of anything else. -->
<script lang="ts">
  import { deleteParcel } from '#shared/prep/loot/editing';
  import { deleteTable, exampleRows, startTable, tablesOf } from '#shared/prep/loot/tables';
  import { parcelsOf } from '#shared/prep/parcels';
  import { startFromExample, TABLE_EXAMPLES } from '#shared/prep/tables/examples';
  import { getFocus } from '../../state/contexts';
  import Button from '../../ui/Button.svelte';
  import FileInput from '../../ui/FileInput.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { bind, type Binding } from '../../ui/keys';
  import { SHEET_EXTENSIONS } from '../../ui/picked-file.svelte';
  import ItemDialog from './ItemDialog.svelte';
  import LootList from './LootList.svelte';
  import ParcelPage from './ParcelPage.svelte';
  import TableImport from './TableImport.svelte';
  import TablePage from './TablePage.svelte';
  import { KEYS, LootView, setLootView } from './view.svelte';

  const focus = getFocus();
  const view = setLootView(new LootView());
  const { shown, table } = $derived(view);
  let filePicker: FileInput | undefined = $state();
  let importing: File | undefined = $state.raw();

  const pickFile = (): void => filePicker?.choose();

  /** Text that is dragged into the rows is left to the text box. */
  function drop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    importing = file;
  }

  const newTable = (): void =>
    view.change((campaign) =>
      view.reveal(
        view.tables.length > 0
          ? startTable(campaign, 'A new table', '')
          : startTable(campaign, 'Pockets', exampleRows(campaign)),
      ),
    );

  function parcelKeys(): Binding[] {
    const parcel = shown?.parcel;
    const make = bind(KEYS.make, 'Roll a parcel', () => view.roll());
    if (!parcel) return [make];
    return [
      make,
      bind(KEYS.reroll, 'Reroll what is not locked', () => view.reroll(parcel.id)),
      bind(KEYS.add, 'Add an item', () => (view.editing = 'new')),
      bind(KEYS.offer, 'Offer it at the Table', () => view.offer(parcel.id)),
      bind(KEYS.remove, 'Delete the parcel', () => view.change((campaign) => deleteParcel(campaign, parcel))),
    ];
  }

  const tableKeys = (): Binding[] => [
    bind(KEYS.make, 'A new table', newTable),
    bind(KEYS.import, 'Import tables from a file', pickFile),
    bind(
      KEYS.reroll,
      'Roll it',
      () => table && (view.lootTables.includes(table) ? view.roll(table.id) : view.rollText(table.id)),
    ),
    bind(KEYS.remove, 'Delete the table', () =>
      view.change((campaign) => table && deleteTable(campaign, table)),
    ),
  ];

  function cancel(): void {
    importing = undefined;
    view.editing = null;
  }

  focus.claim({
    undo: (campaign) => (view.tab === 'tables' ? tablesOf(campaign) : parcelsOf(campaign)),
    reveal: (id) => view.reveal(id),
    keys: () =>
      importing || (view.editing && shown)
        ? [bind('Escape', 'Cancel', cancel)]
        : [
            ...(view.tab === 'tables' ? tableKeys() : parcelKeys()),
            bind(
              KEYS.tab,
              'Parcels, or roll tables',
              () => (view.tab = view.tab === 'tables' ? 'parcels' : 'tables'),
            ),
            bind('ArrowDown', 'Next in the list', () => view.step(1)),
            bind('ArrowUp', 'Previous in the list', () => view.step(-1)),
            bind('Escape', 'Leave the field', ({ target }) => (target as HTMLElement).blur()),
          ],
  });
</script>

<div
  class="loot"
  role="presentation"
  ondragover={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
  ondrop={drop}
>
  <LootList onnewtable={newTable} onimport={pickFile} />
  <FileInput
    bind:this={filePicker}
    label="File of roll tables"
    accept={SHEET_EXTENSIONS}
    onfile={(file) => (importing = file)}
  />
  {#if view.tab === 'parcels' && shown}
    {#key shown.parcel.id}<ParcelPage {...shown} />{/key}
  {:else if view.tab === 'tables' && table}
    {#key table.id}<TablePage {table} />{/key}
  {:else}
    <div class="vacant">
      <span class="muted"><Icon name={view.tab === 'tables' ? 'dice' : 'screen-loot'} size="64px" /></span>
      {#if view.tab === 'tables'}
        <h2>No tables yet</h2>
        <p class="muted">
          A table rolls anything: rumours, weather, names, wandering monsters or loot. Type your own, paste
          one from a book or a wiki, or drop in a spreadsheet. Or start from an example:
        </p>
        <div class="row examples">
          {#each TABLE_EXAMPLES as example (example.name)}
            <Button
              title={example.help}
              onclick={() => view.change((campaign) => view.reveal(startFromExample(campaign, example)))}
            >
              {example.name}
            </Button>
          {/each}
          <Button keys={KEYS.make} title="Loot" onclick={newTable}>Pockets</Button>
        </div>
      {:else}
        <h2>No parcels yet</h2>
        <p class="muted">
          A parcel is what the party finds in one place. Roll one, lock what you like and reroll the rest.
          Then attach it to an encounter, a room or a chest.
        </p>
        <Button look="primary" keys={KEYS.make} onclick={() => view.roll()}>Roll one for this party</Button>
        <Button look="quiet" onclick={() => (view.tab = 'tables')}>Or roll rumours, weather and names</Button>
      {/if}
    </div>
  {/if}
</div>
{#if importing}
  {#key importing}<TableImport file={importing} onclose={cancel} />{/key}
{:else if view.editing && shown}
  <ItemDialog
    parcel={shown.parcel}
    item={view.editing === 'new' ? undefined : view.editing}
    onclose={() => (view.editing = null)}
  />
{/if}

<style>
  .loot {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(280px, 22vw, 360px) minmax(0, 1fr);
    height: 100%;
  }
  .examples {
    flex-wrap: wrap;
    justify-content: center;
  }
</style>
