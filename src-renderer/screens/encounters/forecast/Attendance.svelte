<script lang="ts">
  import { turnoutOf } from '#shared/simulation/opening';
  import { getSession } from '../../../state/contexts';
  import { forecastPartyOf } from './forecast-party.svelte';

  const session = getSession();
  const forecastParty = forecastPartyOf(session);
  const heroes = $derived(turnoutOf(forecastParty.table, forecastParty.turnout));
</script>

{#if heroes.length > 0}
  <div
    class="row scrolls rigid smaller wrap"
    role="group"
    aria-label="Who is coming"
    title="Who is coming. The Table is not touched."
  >
    {#each heroes as { hero, comes } (hero.id)}
      <label class={['row', { muted: !comes }]}>
        <input
          type="checkbox"
          aria-label="{hero.name} is coming"
          checked={comes}
          onchange={() => (forecastParty.turnout = { ...forecastParty.turnout, [hero.id]: !comes })}
        /><span class="clipped">{hero.name}</span>
      </label>
    {/each}
  </div>
{/if}

<style>
  div {
    gap: 0 9px;
    max-height: 78px;
    padding: 4px 14px 0;
  }
  label {
    gap: 3px;
    max-width: 110px;
    height: 24px;
    cursor: pointer;
  }
  label input {
    width: 13px;
  }
</style>
