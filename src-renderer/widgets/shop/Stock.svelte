<!-- What a place or an NPC sells: to buy from, or to edit. -->
<script lang="ts">
  import { sampleSize } from 'es-toolkit';
  import { leftOf, soldOf } from '#shared/model/shop';
  import { noteTitle, type Note } from '#shared/prep/notes';
  import { checkedLine, STOCK, stockText, type StockLine } from '#shared/prep/stock';
  import { setNoteField } from '#shared/search/links';
  import { everydayGear, priceTextOf, waresOf } from '#shared/search/wares';
  import { getNotices, getPrep, getSession } from '../../state/contexts';
  import BuyForm from './BuyForm.svelte';
  import SellToShop from './SellToShop.svelte';
  import StockLineForm from './StockLineForm.svelte';

  const SUGGESTED_AT_ONCE = 6;

  const { note, narrow = false }: { note: Note; narrow?: boolean } = $props();
  const session = getSession();
  const prep = getPrep();
  const notices = getNotices();
  let isEditing = $state(false);
  /** The place of the ware whose form is open. */
  let opened: number | null = $state(null);

  const wares = $derived(waresOf(prep.campaign, note));
  const lines = $derived(wares.map(({ line }) => line));
  const unstocked = $derived(
    isEditing ? everydayGear(prep.campaign).filter((name) => !wares.some((ware) => ware.name === name)) : [],
  );

  function store(changed: () => StockLine[]): string | null {
    const problem = prep.change(() => setNoteField(session.holdings, note, STOCK, stockText(changed())));
    if (problem === null) opened = null;
    return problem;
  }

  const put = (at: number, line: StockLine): string | null =>
    store(() => lines.toSpliced(at, 1, checkedLine(session.system, line)));

  function suggest(): void {
    const names = sampleSize(unstocked, Math.min(SUGGESTED_AT_ONCE, unstocked.length)).sort();
    notices.say(store(() => [...lines, ...names.map((name) => ({ name, price: '', count: '' }))]));
  }

  const restock = (): void =>
    notices.say(session.send({ type: 'restock', note: note.id, title: noteTitle(note) }));
</script>

{#if wares.length > 0 || isEditing}
  <section aria-label="Stock">
    <header class="row">
      <h3 class="caption grow">Stock</h3>
      {#if wares.some(({ stock }) => soldOf(session.state, stock) > 0)}
        <button class="text-link" title="Bring every count back to what is listed" onclick={restock}>
          Restock
        </button>
      {/if}
      <button class="text-link" onclick={() => ((isEditing = !isEditing), (opened = null))}>
        {isEditing ? 'Done' : 'Edit the stock'}
      </button>
    </header>
    <ul>
      {#each wares as ware, at (`${at} ${ware.name}`)}
        {const left = $derived(leftOf(session.state, ware.stock))}
        {const price = $derived(priceTextOf(session, ware))}
        <li class="line-below">
          <div class="row ware">
            <span class={['grow', 'breaks', { muted: left === 0 }]}>
              {ware.name}
              {#if left < Infinity}<small class="muted">{left > 0 ? `${left} left` : 'sold out'}</small>{/if}
            </span>
            <span class={['price', ware.price && !price ? 'problem' : 'muted']}>
              {price ?? (ware.price ? `“${ware.price}”?` : 'no price')}
            </span>
            <button
              class="pressable rigid"
              aria-label="{isEditing ? 'Change' : 'Buy'} {ware.name}"
              aria-pressed={opened === at}
              onclick={() => (opened = opened === at ? null : at)}
            >
              {isEditing ? 'Change' : 'Buy…'}
            </button>
            {#if isEditing}
              <button
                class="pressable rigid"
                aria-label="Remove {ware.name}"
                title="Remove"
                onclick={() => notices.say(store(() => lines.toSpliced(at, 1)))}
              >
                ×
              </button>
            {/if}
          </div>
          {#if opened === at}
            {#if isEditing}<StockLineForm note={note.id} line={ware.line} onsave={(line) => put(at, line)} />
            {:else}<BuyForm {ware} ondone={() => (opened = null)} />{/if}
          {/if}
        </li>
      {/each}
    </ul>
    {#if !isEditing}<SellToShop />
    {:else if opened === null}
      <StockLineForm note={note.id} onsave={(line) => put(lines.length, line)} />
      {#if unstocked.length > 0}
        <button class="text-link" title="Adds a few pieces of the Workshop’s gear" onclick={suggest}>
          Stock it for me
        </button>
      {/if}
    {/if}
  </section>
{:else if !narrow}
  <p class="small">
    <button class="text-link" onclick={() => (isEditing = true)}>Add things for sale</button>
  </p>
{/if}

<style>
  section {
    max-width: 560px;
    font-size: 13px;
  }
  .ware {
    gap: 6px;
    min-height: 32px;
    padding-block: 2px;
  }
  small {
    white-space: nowrap;
  }
  .price {
    max-width: 40%;
    text-align: right;
  }
  .pressable {
    min-height: 24px;
    padding-inline: 8px;
  }
</style>
