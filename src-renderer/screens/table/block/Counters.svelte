<script lang="ts">
  import type { Creature } from '#shared/model/creature';
  import { recoveryText } from '#shared/rules/common-sheet';
  import { counterLabel, countersOf } from '#shared/rules/resources';
  import Pips from './Pips.svelte';

  /** `without` names the counters that are shown elsewhere. */
  const { creature, without = [] }: { creature: Creature; without?: readonly string[] } = $props();
  const counters = $derived(countersOf(creature).filter(({ name }) => !without.includes(name)));
</script>

{#if counters.length > 0}
  <div class="wrap" role="group" aria-label="Counters of {creature.name}">
    {#each counters as { name, left, max, ...recovery } (name)}
      <span class="row">
        <span
          class="muted breaks"
          title={max === undefined ? undefined : `${max} ${recoveryText({ max, ...recovery })}`}
        >
          {counterLabel(name)}
        </span>
        <Pips {creature} {name} {left} {max} />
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
