<script lang="ts">
  import { HP_TOPIC } from '../../src-shared/history/why';
  import type { Creature } from '../../src-shared/play/state';
  import { figure } from '../../src-shared/text';

  const { creature }: { creature: Creature } = $props();
</script>

<span class="points" data-why={HP_TOPIC} title="Why?">
  {figure(creature.life === 'dead' ? Math.max(0, creature.hp) : creature.hp)}{#if creature.tempHp > 0}<span
      class="temp"
      title="Temporary HP"
    >
      +{creature.tempHp}
    </span>{/if}
  <small class="muted">/ {creature.maxHp}</small>
</span>

<style>
  .points {
    white-space: nowrap;
  }
  .temp {
    color: var(--party);
  }
</style>
