<script lang="ts">
  import type { Creature } from '#shared/model/creature';
  import { tokenColourOf } from '../ui/creature-icon';
  import { hpShare } from '../ui/hp-share';
  import Icon from '../ui/Icon.svelte';
  import Portrait from './Portrait.svelte';

  /** A creature's round token, with no label. It fills its parent, whose font size sets the width of its rings. */
  const { creature, active, selected }: { creature: Creature; active: boolean; selected: boolean } = $props();
</script>

<span
  class={[
    'medallion on-token',
    { active, selected, hidden: creature.hidden, fallen: creature.life !== 'up' },
  ]}
  style:--side={tokenColourOf(creature)}
  style:--share="{hpShare(creature.hp, creature.maxHp)}turn"
>
  <span class="token-face">
    {#if creature.life === 'dead'}<Icon name="dead" size="66%" />{:else}<Portrait
        {creature}
        size={creature.picture ? '100%' : '72%'}
      />{/if}
  </span>
</span>

<style>
  .medallion {
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: 1;
    border: 0.1em solid var(--token);
    border-radius: 50%;
    background: conic-gradient(var(--side) var(--share), #4d4638 0);
    box-shadow: 0 0.15em 0.4em rgb(0 0 0 / 35%);
    color: var(--side);
  }
  .active {
    box-shadow:
      0 0 0 0.22em var(--accent-fill),
      0 0 0 0.3em var(--token),
      0 0 1.4em 0.4em #fff3d0;
  }
  .selected {
    outline: 0.18em dashed var(--floor-ink);
    outline-offset: 0.1em;
  }
  .selected.active {
    outline-offset: 0.36em;
  }
  .hidden {
    border-style: dashed;
    border-color: var(--floor);
    opacity: 0.62;
  }
  .fallen .token-face {
    filter: grayscale(1) brightness(0.8);
    rotate: -25deg;
  }
</style>
