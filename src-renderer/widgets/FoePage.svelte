<!-- A foe of the bestiary, to read beside the map or on a card. -->
<script lang="ts">
  import { specimenOf } from '#shared/features/roster/foe-sheet';
  import { hasHp } from '#shared/model/creature';
  import type { Foe } from '#shared/model/foe';
  import { cardOf } from '#shared/rules/activity-text/card';
  import { healthWords } from '#shared/rules/health-words';
  import { attempt } from '#shared/util/refusal';
  import { getSession } from '../state/contexts';
  import AttachedText from './AttachedText.svelte';
  import FoeBlock from './block/FoeBlock.svelte';
  import DesignCard from './DesignCard.svelte';
  import Figures from './Figures.svelte';
  import Misfits from './Misfits.svelte';

  const { foe }: { foe: Foe } = $props();
  const session = getSession();
  const system = $derived(session.system);
  const read = $derived(attempt(() => specimenOf(system, foe)));
</script>

<Misfits traits={foe.traits} />
{#if read.kind === 'refusal'}
  <p class="problem">{read.reason}</p>
{:else if system.presentation.groups}
  <FoeBlock {foe} />
  <AttachedText id={foe.id} />
{:else}
  {#if hasHp(read.value)}<p>
      <strong class="bold">{read.value.maxHp}</strong>
      {healthWords(system).short}
    </p>{/if}
  <AttachedText id={foe.id} />
  {#each foe.abilities as ability, place (place)}
    <DesignCard card={cardOf(system.combat.activities.terms, ability)} />
  {/each}
  <Figures creature={read.value} />
{/if}
