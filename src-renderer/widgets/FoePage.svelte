<!-- A foe of the bestiary, to read beside the map or on a card. -->
<script lang="ts">
  import { specimenOf } from '#shared/features/roster/foe-sheet';
  import { hasHp } from '#shared/model/creature';
  import type { Foe } from '#shared/model/foe';
  import { noteOn } from '#shared/prep/bestiary-edits';
  import { cardOf } from '#shared/rules/activity-text/card';
  import { attempt } from '#shared/util/refusal';
  import { getPrep, getSession } from '../state/contexts';
  import FoeBlock from './block/FoeBlock.svelte';
  import DesignCard from './DesignCard.svelte';
  import Figures from './Figures.svelte';
  import LiveText from './LiveText.svelte';

  const { foe }: { foe: Foe } = $props();
  const { system } = getSession();
  const prep = getPrep();
  const read = $derived(attempt(() => specimenOf(system, foe)));
  const note = $derived(noteOn(prep.campaign, foe));
</script>

{#if read.kind === 'refusal'}
  <p class="problem">{read.reason}</p>
{:else if system.presentation.groups}
  <FoeBlock {foe} />
  {#if note}<LiveText text={note} note />{/if}
{:else}
  {#if hasHp(read.value)}<p><strong class="bold">{read.value.maxHp}</strong> HP</p>{/if}
  {#if note}<LiveText text={note} note />{/if}
  {#each foe.abilities as ability, place (place)}
    <DesignCard card={cardOf(system.combat.activities.terms, ability)} />
  {/each}
  <Figures creature={read.value} />
{/if}
