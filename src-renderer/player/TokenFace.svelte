<script lang="ts">
  import { numeralOf } from '#shared/model/names';
  import type { SeenCreature } from '#shared/views/view';
  import { iconOf, tokenColourOf } from '../ui/creature-icon';
  import { hpShare } from '../ui/hp-share';
  import Icon from '../ui/Icon.svelte';

  const SHARES = { unhurt: 1, bloodied: 0.5, down: 0 };

  /** A round token, one em across. */
  const { creature, pictures }: { creature: SeenCreature; pictures: Record<string, string> } = $props();
  const { name, health, hp, maxHp, picture } = $derived(creature);
  const url = $derived(picture && pictures[picture]);
  const number = $derived(numeralOf(name));
  const share = $derived(hp !== undefined && maxHp ? hpShare(hp, maxHp) : SHARES[health]);
</script>

<span
  class={['ring', health]}
  style:--side={creature.npc ? 'var(--token-neutral)' : tokenColourOf(creature)}
  style:--share="{share}turn"
  aria-hidden="true"
>
  <span class="token-face">
    {#if url}<img src={url} alt="" draggable="false" />{:else}<Icon name={iconOf(creature)} size="66%" />{/if}
  </span>
  {#if number}<span class="number">{number}</span>{/if}
</span>

<style>
  .ring {
    position: relative;
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
    border-radius: 50%;
    background: conic-gradient(var(--side) var(--share), var(--edge) 0);
    color: var(--side);
  }
  img {
    width: 100%;
    border-radius: 50%;
  }
  .down .token-face {
    color: var(--muted);
    filter: grayscale(1);
    rotate: -25deg;
  }
  .number {
    position: absolute;
    top: -0.15em;
    right: -0.25em;
    min-width: 1.4em;
    border-radius: 0.7em;
    background: var(--side);
    color: var(--token);
    font: 700 0.28em / 1.4 var(--body);
    text-align: center;
  }
</style>
