<script lang="ts">
  import { hasHp, isBloodied } from '#shared/model/creature';
  import { hpShare } from './hp-share';

  const { hp, maxHp }: { hp: number; maxHp: number } = $props();
</script>

{#if hasHp({ maxHp })}<span class="bar" aria-hidden="true">
    <span class={{ low: isBloodied({ hp, maxHp }) }} style:width="{hpShare(hp, maxHp) * 100}%"></span>
  </span>{/if}

<style>
  span {
    display: block;
    height: 4px;
    border-radius: 2px;
  }
  .bar {
    background: var(--line);
  }
  .bar span {
    background: var(--good);
    transition: width 0.2s;
  }
  .bar .low {
    background: var(--foes);
  }
</style>
