<script lang="ts">
  import { HP_TOPIC } from '#shared/history/why';
  import { hasHp, type Creature } from '#shared/model/creature';
  import { formatNumber } from '#shared/util/text';

  const { creature }: { creature: Creature } = $props();
</script>

{#if hasHp(creature)}<span class="points" data-why={HP_TOPIC} title="Why?">
    {formatNumber(
      creature.life === 'dead' ? Math.max(0, creature.hp) : creature.hp,
    )}{#if creature.tempHp > 0}<span class="temp" title="Temporary HP">
        +{creature.tempHp}
      </span>{/if}
    <small class="muted">/ {creature.maxHp}</small>
  </span>{:else if creature.tokenless}<small class="points muted">No token</small>{/if}

<style>
  .points {
    white-space: nowrap;
  }
  .temp {
    color: var(--party);
  }
</style>
