<!-- The entries of a stat block under their headings, each with what Retcon will play of it. -->
<script lang="ts">
  import { playedOfEntry } from '#shared/prep/pasting/blocks';
  import type { Planned } from '#shared/prep/pasting/plan';
  import { cardLinesOf } from '#shared/rules/activity-text/card';
  import { checkActivity } from '#shared/rules/activity-text/check';
  import { playedOf } from '#shared/rules/activity-text/played';
  import { reasonAgainst } from '#shared/util/refusal';
  import { getSession } from '../../state/contexts';
  import PlayedMark from '../PlayedMark.svelte';

  const { block, onmend }: { block: Planned; onmend: (place: number) => void } = $props();
  const { terms } = getSession().system.combat.activities;
  const { design, entries } = $derived(block);
</script>

{#each entries as entry, at (at)}
  {const { section, name, places } = $derived(entry)}
  {const played = $derived(playedOfEntry(design, entry))}
  {const [first = 0] = $derived(places)}
  {const only = $derived(places.length === 1 ? design.abilities[first] : undefined)}
  {#if section !== entries[at - 1]?.section}<h4 class="caption line-below">{section}</h4>{/if}
  <div class="row" role="group" aria-label={only?.name ?? (name || section)}>
    <p class="grow">
      <strong class="bold">{only?.name ?? name}</strong>
      {#if only}
        {const problem = $derived(reasonAgainst(() => checkActivity(terms, only)))}
        {#if problem}<span class="problem">{problem}</span>{:else}
          {#each cardLinesOf(terms, only) as { label, text }, place (place)}
            <span class="line">
              <i class="muted">{label}{text && (place === 0 ? ' ·' : ':')}</i>
              <span class={{ muted: place === 0 }}>{text}</span>
            </span><wbr />
          {/each}
        {/if}
      {:else}
        {#each places as place (place)}
          {const ability = $derived(design.abilities[place])}
          {#if ability}
            <span class="line">
              <button type="button" class="text-link" title="Mend it" onclick={() => onmend(place)}>
                {ability.name}
              </button>&nbsp;<span class="muted">({playedOf(ability)})</span>
            </span><wbr />
          {/if}
        {:else}
          <span class="muted">{entry.text}</span>
        {/each}
      {/if}
    </p>
    {#if played}<PlayedMark {played} />{/if}
    {#if only}<button
        type="button"
        class="text-link rigid"
        aria-label="Mend {only.name}"
        onclick={() => onmend(first)}
      >
        Mend
      </button>{/if}
  </div>
{/each}

<style>
  h4 {
    margin-top: 6px;
  }
  .row {
    align-items: baseline;
  }
  .line {
    margin-right: 6px;
  }
</style>
