<script lang="ts">
  import { HP_TOPIC } from '#shared/history/why';
  import { hasHp, type Creature } from '#shared/model/creature';
  import { healthWords } from '#shared/rules/health-words';
  import { formatNumber } from '#shared/util/text';
  import { getSession } from '../state/contexts';

  /** `isNamed` adds the game's own word for health, if it has one. */
  const { creature, isNamed = false }: { creature: Creature; isNamed?: boolean } = $props();
  const session = getSession();
  const words = $derived(healthWords(session.system));
  const { life, hp, maxHp, tempHp } = $derived(creature);
  const count = $derived(words.count({ hp: life === 'dead' ? Math.max(0, hp) : hp, maxHp }));
  const unit = $derived(isNamed && session.system.health ? ` ${words.short}` : '');
  const why = $derived(session.system.health ? `${words.name}: ${words.fraction(creature)}. Why?` : 'Why?');
</script>

{#snippet temp()}
  {#if tempHp > 0}<span class="temp" title="Temporary {words.label}">+{tempHp}</span>{/if}
{/snippet}

{#if hasHp(creature)}<span class="points" data-why={HP_TOPIC} title={why}>
    {formatNumber(count)}{#if !words.countsUp}{@render temp()}{/if}
    <small class="muted">/ {maxHp}{unit}</small>{#if words.countsUp}{@render temp()}{/if}
  </span>{:else if creature.tokenless}<small class="points muted">No token</small>{/if}

<style>
  .points {
    white-space: nowrap;
  }
  .temp {
    color: var(--party);
  }
</style>
