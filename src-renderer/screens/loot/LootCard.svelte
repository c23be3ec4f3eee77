<script lang="ts">
  import { itemCardOf } from '#shared/features/spoils/cards';
  import { itemOf, type LootItem } from '#shared/model/parcel';
  import { removeItem, toggleLock } from '#shared/prep/loot/editing';
  import { rerollItem } from '#shared/prep/loot/rolling';
  import { findText } from '#shared/prep/loot/wording';
  import type { PreparedParcel } from '#shared/prep/parcels';
  import { getSession } from '../../state/contexts';
  import { anySeed } from '../../state/roller';
  import Button from '../../ui/Button.svelte';
  import Card from '../../ui/Card.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { getLootView } from './view.svelte';

  const TINTS = {
    common: 'var(--muted)',
    magic: 'var(--blue)',
    rare: 'var(--yellow)',
    unique: 'var(--brown)',
  };

  const { parcel, item }: { parcel: PreparedParcel; item: LootItem } = $props();
  const session = getSession();
  const view = getLootView();
  const card = $derived(itemCardOf(session.system, itemOf(item), session.state.house));
  const isLocked = $derived(parcel.locked.includes(item.id));
  const isCoin = $derived(item.kind === 'currency');
</script>

<article
  class={['small', 'breaks', 'card', { locked: isLocked }]}
  aria-label={findText(item)}
  style:--tint={TINTS[card.rarity]}
>
  <header>
    <strong>{findText(item)}</strong>
    <small class="row bold">
      <span class="grow">{isCoin ? 'Currency' : card.kind}</span>
      {#if card.worth && !isCoin}<span>{card.worth}{item.count > 1 ? ' each' : ''}</span>{/if}
    </small>
  </header>
  <div class="body column">
    {#if isCoin}<span class="coins"><Icon name="coins" size="56px" /></span>{/if}
    {#if card.note}<p class="note">{card.note}</p>{/if}
    {#if card.keywords.length > 0}<p class="muted">{card.keywords.join(', ')}</p>{/if}
    {#if card.lines.length > 0}<div class="figures"><Card lines={card.lines} /></div>{/if}
    {#each card.enchantments as { name, text, harmful }, place (place)}
      <p class="enchantment">
        <b class="bold">{name}.</b>
        {text}
        {#if harmful}<span class="problem">Harmful.</span>{/if}
      </p>
    {/each}
  </div>
  <footer class="row line-above">
    <label class="row grow">
      <input
        type="checkbox"
        checked={isLocked}
        onchange={() => view.change((campaign) => toggleLock(campaign, parcel.id, item))}
      />
      Lock
    </label>
    <Button
      look="quiet"
      disabled={isLocked}
      onclick={() => view.change((campaign) => rerollItem(campaign, view.play, anySeed(), parcel.id, item))}
    >
      Reroll
    </Button>
    <Button look="quiet" onclick={() => (view.editing = item)}>Edit</Button>
    <Button look="quiet" onclick={() => view.change((campaign) => removeItem(campaign, parcel.id, item))}>
      Remove
    </Button>
  </footer>
</article>

<style>
  article {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    overflow: hidden;
    border-color: color-mix(in srgb, var(--tint) 50%, var(--line));
  }
  .locked {
    box-shadow: 0 0 0 2px var(--accent);
  }
  header {
    padding: 5px 11px 6px;
    background: var(--tint);
    color: var(--ground);
  }
  strong {
    font: 500 19px / 1.2 var(--title);
  }
  small,
  b {
    font-size: inherit;
  }
  small .grow {
    flex: 1 0 auto;
  }
  .body {
    gap: 5px;
    padding: 8px 11px;
  }
  .coins {
    margin: auto;
    color: var(--muted);
  }
  .note {
    font: italic 15px / 1.25 var(--title);
  }
  .figures :global(dl) {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
  }
  .enchantment {
    padding-left: 8px;
    border-left: 2px solid var(--tint);
  }
  b {
    color: var(--tint);
  }
  footer {
    gap: 0;
    padding: 0 2px 0 11px;
  }
  label {
    gap: 6px;
    cursor: pointer;
  }
</style>
