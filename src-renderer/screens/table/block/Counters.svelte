<script lang="ts">
  import { upperFirst } from 'es-toolkit';
  import type { Creature } from '#shared/model/creature';
  import { recoveryText } from '#shared/rules/common-sheet';
  import { abilitiesOn } from '#shared/rules/repertoire';
  import { countersOf } from '#shared/rules/resources';
  import { getSession } from '../../../state/contexts';
  import Pips from './Pips.svelte';

  const { creature }: { creature: Creature } = $props();
  const { groups } = getSession().system.presentation;
  /** These stand beside their headings in the block below. */
  const below = $derived(abilitiesOn(creature.sheet).map((ability) => groups?.of(ability).counter));
  const counters = $derived(countersOf(creature).filter(({ name }) => !below.includes(name)));
</script>

{#if counters.length > 0}
  <div class="wrap" role="group" aria-label="Counters of {creature.name}">
    {#each counters as { name, left, max, ...recovery } (name)}
      <span class="row">
        <span
          class="muted breaks"
          title={max === undefined ? undefined : `${max} ${recoveryText({ max, ...recovery })}`}
        >
          {upperFirst(name)}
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
