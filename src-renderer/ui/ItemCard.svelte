<script lang="ts">
  import type { ItemCard } from '#shared/features/spoils/cards';
  import ItemName from './ItemName.svelte';

  /** The card needs no session: pass `itemCardOf` for the DM, or `seenItem` for players. */
  const { card }: { card: ItemCard } = $props();
  const heading = $derived(
    [card.kind, card.worth && `worth ${card.worth}${card.count > 1 ? ' each' : ''}`]
      .filter(Boolean)
      .join(' · '),
  );
  const detail = $derived(
    [...card.lines.map(({ label, text }) => `${label} ${text}`), ...card.keywords, card.note]
      .filter(Boolean)
      .join(' · '),
  );
</script>

<div class="item grow breaks">
  <p>
    <ItemName name={card.name} count={card.count} rarity={card.rarity} />
    <small class="muted">{heading}</small>
    {#if card.unknown}
      <small class="tag unknown">
        {card.enchantments.length > 0 ? 'Unknown to players' : 'Enchanted, its nature unknown'}
      </small>
    {/if}
  </p>
  {#if detail}<p class="muted"><small>{detail}</small></p>{/if}
  {#each card.enchantments as { name, text, harmful, forTheDm }, place (place)}
    <p class={['enchantment', { veiled: card.unknown }]}>
      <b class="bold">{name}.</b>
      {text}
      {#if harmful}<small class="tag harmful">Harmful</small>{/if}
      {#if forTheDm}<small class="tag">For the DM to judge</small>{/if}
    </p>
  {/each}
</div>

<style>
  .item {
    display: grid;
    gap: 0.2em;
  }
  small {
    font-size: 0.88em;
  }
  .enchantment {
    padding-left: 0.6em;
    border-left: 2px solid var(--edge);
    font-size: 0.94em;
  }
  .veiled {
    border-left-style: dotted;
  }
  .tag {
    padding: 0 0.45em;
    border: 1px solid var(--edge);
    border-radius: 1em;
    color: var(--muted);
    white-space: nowrap;
  }
  .unknown {
    border-style: dashed;
    color: var(--accent);
  }
  .harmful {
    color: var(--foes);
  }
</style>
