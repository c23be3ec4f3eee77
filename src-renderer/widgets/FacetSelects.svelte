<!-- A list to choose from for each of a game's facets, such as challenge and type. -->
<script lang="ts">
  import type { Chosen } from '#shared/prep/facet-search';
  import type { Facet } from '#shared/rules/system/facets';
  import Options from '../ui/Options.svelte';

  interface Props {
    facets: readonly Facet<never>[] | undefined;
    chosen: Chosen;
    onchange: (chosen: Chosen) => void;
  }

  const { facets, chosen, onchange }: Props = $props();
</script>

{#if facets?.length}
  <div class="wrap smaller">
    {#each facets as { label, choices } (label)}
      <select
        class={{ muted: !chosen[label] }}
        aria-label="With the {label.toLowerCase()}"
        value={chosen[label] ?? ''}
        onchange={({ currentTarget }) => onchange({ ...chosen, [label]: currentTarget.value })}
      >
        <option value="">Any {label.toLowerCase()}</option>
        <Options {choices} />
      </select>
    {/each}
  </div>
{/if}

<style>
  div {
    gap: 6px;
  }
  select {
    flex: 1 1 90px;
    width: auto;
    min-height: 26px;
  }
</style>
