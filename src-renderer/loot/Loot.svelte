<script lang="ts">
  import { deleteParcel } from '../../src-shared/prep/loot/editing';
  import { parcelsOf } from '../../src-shared/prep/loot/parcels';
  import { deleteTable, exampleRows, startTable, tablesOf } from '../../src-shared/prep/loot/tables';
  import { getDesk } from '../table/desk.svelte';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import { bind, type Binding } from '../ui/keys';
  import ItemDialog from './ItemDialog.svelte';
  import LootList from './LootList.svelte';
  import ParcelPage from './ParcelPage.svelte';
  import { KEYS, setShelf, Shelf } from './shelf.svelte';
  import TablePage from './TablePage.svelte';

  const desk = getDesk();
  const shelf = setShelf(new Shelf(desk));
  const { shown, table } = $derived(shelf);

  const newTable = (): void =>
    shelf.change((campaign) =>
      shelf.reveal(
        shelf.tables.length > 0
          ? startTable(campaign, 'A new table', '')
          : startTable(campaign, 'Pockets', exampleRows(campaign)),
      ),
    );

  function parcelKeys(): Binding[] {
    const parcel = shown?.parcel;
    const make = bind(KEYS.make, 'Roll a parcel', () => shelf.roll());
    if (!parcel) return [make];
    return [
      make,
      bind(KEYS.reroll, 'Reroll what is not locked', () => shelf.reroll(parcel.id)),
      bind(KEYS.add, 'Add an item', () => (shelf.editing = 'new')),
      bind(KEYS.offer, 'Offer it at the Table', () => shelf.offer(parcel.id)),
      bind(KEYS.remove, 'Delete the parcel', () =>
        shelf.change((campaign) => deleteParcel(campaign, parcel)),
      ),
    ];
  }

  const tableKeys = (): Binding[] => [
    bind(KEYS.make, 'A new table', newTable),
    bind(KEYS.reroll, 'Roll it into a parcel', () => table && shelf.roll(table.id)),
    bind(KEYS.remove, 'Delete the table', () =>
      shelf.change((campaign) => table && deleteTable(campaign, table)),
    ),
  ];

  desk.focus.claim({
    undo: (campaign) => (shelf.tab === 'tables' ? tablesOf(campaign) : parcelsOf(campaign)),
    reveal: (id) => shelf.reveal(id),
    keys: () =>
      shelf.editing && shown
        ? [bind('Escape', 'Cancel', () => (shelf.editing = null))]
        : [
            ...(shelf.tab === 'tables' ? tableKeys() : parcelKeys()),
            bind(
              KEYS.tab,
              'Parcels, or roll tables',
              () => (shelf.tab = shelf.tab === 'tables' ? 'parcels' : 'tables'),
            ),
            bind('ArrowDown', 'Next in the list', () => shelf.step(1)),
            bind('ArrowUp', 'Previous in the list', () => shelf.step(-1)),
            bind('Escape', 'Leave the field', ({ target }) => (target as HTMLElement).blur()),
          ],
  });
</script>

<div class="loot">
  <LootList onnewtable={newTable} />
  {#if shelf.tab === 'parcels' && shown}
    {#key shown.parcel.id}<ParcelPage {...shown} />{/key}
  {:else if shelf.tab === 'tables' && table}
    {#key table.id}<TablePage {table} />{/key}
  {:else}
    <div class="vacant">
      <span class="muted"><Icon name={shelf.tab === 'tables' ? 'dice' : 'screen-loot'} size="64px" /></span>
      {#if shelf.tab === 'tables'}
        <h2>No tables yet</h2>
        <p class="muted">
          Type or paste your own, a row a line. Rows can give dice of coins, and roll on other tables.
        </p>
        <Button look="primary" keys={KEYS.make} onclick={newTable}>Start from an example</Button>
      {:else}
        <h2>No parcels yet</h2>
        <p class="muted">
          A parcel is what the party finds in one place. Roll one, lock what you like and reroll the rest.
          Then attach it to an encounter, a room or a chest.
        </p>
        <Button look="primary" keys={KEYS.make} onclick={() => shelf.roll()}>Roll one for this party</Button>
      {/if}
    </div>
  {/if}
</div>
{#if shelf.editing && shown}
  <ItemDialog
    parcel={shown.parcel}
    item={shelf.editing === 'new' ? undefined : shelf.editing}
    onclose={() => (shelf.editing = null)}
  />
{/if}

<style>
  .loot {
    display: grid;
    grid-template: minmax(0, 1fr) / clamp(280px, 22vw, 360px) minmax(0, 1fr);
    height: 100%;
  }
</style>
