<!-- A hero's sheet, opened by a link. The selection stays as it is. -->
<script lang="ts">
  import { everyoneAnywhereIn } from '#shared/model/focus';
  import { sectionsOf } from '#shared/rules/sheet-sections';
  import { getSession } from '../../../state/contexts';
  import Figures from '../../../widgets/Figures.svelte';
  import BlockBody from '../block/BlockBody.svelte';
  import BlockHead from '../block/BlockHead.svelte';

  const { id }: { id: string } = $props();
  const session = getSession();
  const creature = $derived(everyoneAnywhereIn(session.state).find((each) => each.id === id));
</script>

{#if !creature}
  <p class="muted">This hero is no longer in the party.</p>
{:else}
  <section class="stack" aria-label="Sheet of {creature.name}">
    {#if session.state.creatures.includes(creature)}
      {const sections = $derived(sectionsOf(session.system, creature, session.state.house))}
      <BlockHead {creature} {sections} />
      <BlockBody {creature} {sections} />
    {:else}
      <h2 class="breaks">{creature.name}</h2>
      <p class="caption">Not at the Table just now</p>
      <Figures {creature} />
    {/if}
  </section>
{/if}

<style>
  section {
    gap: 5px;
  }
</style>
