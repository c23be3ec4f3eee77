<script lang="ts">
  import { range } from 'es-toolkit';
  import { turnoutOf } from '#shared/simulation/opening';
  import { getSession } from '../../../state/contexts';
  import { forecastPartyOf } from './forecast-party.svelte';

  const session = getSession();
  const forecastParty = forecastPartyOf(session);
  const { standIns } = session.system.content;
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
{:else if standIns}
  <div class="row rigid smaller">
    <span class="muted">No party yet. Stock heroes of</span>
    <select aria-label="Level of the stock heroes" bind:value={forecastParty.standInLevel}>
      {#each range(1, standIns.highestLevel + 1) as level (level)}
        <option value={level}>level {level}</option>
      {/each}
    </select>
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
  select {
    width: auto;
    height: 24px;
    padding-block: 0;
  }
  label input {
    width: 13px;
  }
</style>
