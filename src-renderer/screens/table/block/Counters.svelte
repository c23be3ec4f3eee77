<script lang="ts">
  import type { Creature } from '#shared/model/creature';
  import type { Recovery } from '#shared/model/resource';
  import { recoveryText } from '#shared/rules/common-sheet';
  import { counterLabel, countersOf } from '#shared/rules/resources';
  import Pips from './Pips.svelte';

  /** `without` names the counters that are shown elsewhere. */
  const { creature, without = [] }: { creature: Creature; without?: readonly string[] } = $props();
  const counters = $derived(
    countersOf(creature).filter(({ name, max }) => max !== 0 && !without.includes(name)),
  );

  const risingText = (back?: Recovery): string =>
    `Rises from 0${back ? `, and is reset once a ${back}` : ''}`;
</script>

{#if counters.length > 0}
  <div class="wrap" role="group" aria-label="Counters of {creature.name}">
    {#each counters as { name, left, max, rises, ...recovery } (name)}
      <span class="row">
        <span
          class="muted breaks"
          title={rises
            ? risingText(recovery.back)
            : max === undefined
              ? undefined
              : `${max} ${recoveryText(recovery)}`}
        >
          {counterLabel(name)}
        </span>
        <Pips {creature} {name} {left} {max} {rises} />
      </span>
    {/each}
  </div>
{/if}

<style>
  div {
    gap: 0 14px;
  }
  .row {
    gap: 3px;
  }
</style>
