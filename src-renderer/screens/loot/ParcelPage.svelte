<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { worthText } from '#shared/features/spoils/worth';
  import { changeParcel, deleteParcel } from '#shared/prep/loot/editing';
  import { holderText, type Listed } from '#shared/prep/loot/holders';
  import { addTableRoll, addUnique } from '#shared/prep/loot/rolling';
  import { totalWorth } from '#shared/prep/loot/wording';
  import type { ParcelSize, PreparedParcel } from '#shared/prep/parcels';
  import { getFocus, getPrep, getSession } from '../../state/contexts';
  import { anySeed } from '../../state/roller';
  import Button from '../../ui/Button.svelte';
  import StoredField from '../../ui/StoredField.svelte';
  import { LEVEL, NAME, SIZE } from './fields';
  import LootCard from './LootCard.svelte';
  import { getLootView, KEYS } from './view.svelte';

  /** The parent recreates this page for each parcel, so the id is read once. */
  const { parcel, holders }: Listed = $props();
  const session = getSession();
  const prep = getPrep();
  const focus = getFocus();
  const view = getLootView();
  const id = untrack(() => parcel.id);

  const change = (title: string, changes: Partial<PreparedParcel>): string | null =>
    prep.change((campaign) => changeParcel(campaign, id, title, changes));

  let known = untrack(() => parcel.items);
  function showAdded(cards: HTMLElement): void {
    const { items } = parcel;
    const isAdded = items.length > known.length && known.every(({ id }, at) => id === items[at]?.id);
    if (isAdded) void tick().then(() => cards.lastElementChild?.scrollIntoView({ block: 'nearest' }));
    known = items;
  }

  function rollOn(select: HTMLSelectElement): void {
    const table = select.value;
    select.value = '';
    view.change((campaign) => addTableRoll(campaign, view.play, anySeed(), id, table));
  }
</script>

<section aria-label={parcel.name}>
  <header>
    <div class="fields">
      <div class="name">
        <StoredField
          of={id}
          field={NAME}
          value={parcel.name}
          onsave={(text) => change('Name a parcel', { name: text.trim() })}
        />
      </div>
      <div>
        <StoredField
          of={id}
          field={LEVEL}
          value={`${parcel.level}`}
          onsave={(text) => change('Change a parcel’s level', { level: Number(text) })}
        />
      </div>
      <div>
        <StoredField
          of={id}
          field={SIZE}
          value={parcel.size}
          onsave={(text) => change('Change a parcel’s size', { size: text as ParcelSize })}
        />
      </div>
      <div class="worth" role="status" aria-label="Worth in all">
        <small class="muted">Worth in all</small>
        <strong class="accent">{worthText(session.system, totalWorth(parcel.items))}</strong>
      </div>
    </div>
    <p class="row where muted small wrap">
      {#each holders as holder, place (place)}
        <button class="chip smaller" onclick={() => focus.goTo(holder.place, holder.id)}>
          {holderText(holder)}
        </button>
      {:else}
        Not attached. Pick it as an encounter’s reward, or for a room or a chest in a dungeon.
      {/each}
      {#if parcel.table}<span>It is rolled from a table.</span>{/if}
      {#if view.isOffered(parcel)}<span>It has been offered at the Table.</span>{/if}
    </p>
  </header>
  <div class="scroll scrolls">
    <div class="cards" {@attach showAdded}>
      {#each parcel.items as item (item.id)}
        <LootCard {parcel} {item} />
      {:else}
        <p class="muted">Nothing is in it. Add an item, or reroll it.</p>
      {/each}
    </div>
  </div>
  <footer class="row line-above wrap">
    <Button keys={KEYS.reroll} onclick={() => view.reroll(id)}>
      Reroll {parcel.locked.length > 0 ? 'the rest' : 'all'}
    </Button>
    <Button keys={KEYS.add} onclick={() => (view.editing = 'new')}>Add an item</Button>
    {#if view.finders.enchantments.some(({ rarity }) => rarity === 'unique')}
      <Button
        title="For the end of a long quest"
        onclick={() => view.change((campaign) => addUnique(campaign, view.play, anySeed(), id))}
      >
        Add a unique item
      </Button>
    {/if}
    {#if view.lootTables.length > 0}
      <select aria-label="Add a roll on a table" onchange={(event) => rollOn(event.currentTarget)}>
        <option value="">Roll on a table…</option>
        {#each view.lootTables as table (table.id)}<option value={table.id}>{table.name}</option>{/each}
      </select>
    {/if}
    <span class="grow"></span>
    <Button
      look="quiet"
      keys={KEYS.remove}
      onclick={() => view.change((campaign) => deleteParcel(campaign, parcel))}
    >
      Delete
    </Button>
    <Button look="primary" keys={KEYS.offer} onclick={() => view.offer(id)}>Offer at the Table</Button>
  </footer>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  header {
    padding: 12px 18px 10px;
  }
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 64px 104px auto;
    gap: 10px;
  }
  .name :global(input) {
    padding-block: 0;
    font: 500 21px / 1.2 var(--title);
  }
  .worth {
    display: grid;
    max-width: 320px;
    padding-left: 14px;
    text-align: right;
  }
  .worth strong {
    font: 500 19px / 1.2 var(--title);
  }
  .where {
    margin-top: 8px;
  }
  .chip {
    color: var(--text);
  }
  .chip:hover {
    color: var(--accent);
  }
  .scroll {
    padding: 2px 18px 14px;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(270px, 1fr));
    gap: 12px;
  }
  footer {
    padding: 10px 18px;
  }
  select {
    width: 140px;
  }
</style>
