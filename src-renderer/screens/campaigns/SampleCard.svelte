<!-- A game's sample fight. A game that the DM defines has one for each of its starting points. -->
<script lang="ts">
  import type { Sample } from '#shared/rules/system/content';
  import type { RuleSystem } from '#shared/rules/system/system';
  import Button from '../../ui/Button.svelte';

  const { system, onplay }: { system: RuleSystem; onplay: (sample: Sample) => unknown } = $props();
  const starters = $derived(system.definable?.starters ?? []);
  let chosen = $state(0);
  const sample = $derived(starters[chosen]?.sample ?? system.content.sample);
</script>

{#if sample}
  <div class="card row">
    <div class="grow">
      <h3>{sample.name}</h3>
      <p class="muted">{system.name}. {sample.pitch}</p>
    </div>
    {#if starters.length > 1}
      <select aria-label="Starting point" bind:value={chosen} data-typeahead>
        {#each starters as { key, name }, place (key)}<option value={place}>{name}</option>{/each}
      </select>
    {/if}
    <Button once onclick={() => onplay(sample)}>Play the sample</Button>
  </div>
{/if}

<style>
  .card {
    gap: 24px;
    margin-bottom: 8px;
    padding: 14px 18px;
  }
  h3 {
    font: 500 20px var(--title);
  }
  select {
    width: 200px;
    margin-right: -14px;
  }
</style>
