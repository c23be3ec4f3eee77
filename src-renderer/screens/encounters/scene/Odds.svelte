<script lang="ts">
  import type { ApproachOdds } from '#shared/prep/encounters/approaches';
  import { percent } from '#shared/util/text';
  import Portrait from '../../../widgets/Portrait.svelte';

  const TOGETHER = [
    ['any', 'At least one'],
    ['half', 'At least half'],
    ['all', 'All of them'],
  ] as const;

  const { odds }: { odds: ApproachOdds } = $props();
</script>

<div class="odds" role="group" aria-label="The odds">
  {#if odds.heroes.length === 0}
    <p class="muted">Add heroes on the Party screen, and their odds appear here.</p>
  {:else if odds.heroes.every(({ chance }) => chance === null)}
    <p class="muted">Give it a difficulty, or an NPC to roll against, to see the odds.</p>
  {:else}
    {#each odds.heroes as { hero, chance, summary } (hero.id)}
      <div class="hero" title={summary}>
        <span class="row name">
          <Portrait creature={hero} size="16px" /><span class="clipped">{hero.name}</span>
        </span>
        <span class="bar" style:--chance="{(chance ?? 0) * 100}%"></span>
        <span class="chance">{chance === null ? 'no roll' : percent(chance)}</span>
      </div>
    {/each}
    {#if odds.together && odds.heroes.length > 1}
      <dl class="line-above">
        {#each TOGETHER as [key, label] (key)}
          <div>
            <dt class="muted">{label}</dt>
            <dd class="bold">{percent(odds.together[key])}</dd>
          </div>
        {/each}
      </dl>
    {/if}
  {/if}
</div>

<style>
  .odds {
    display: grid;
    align-content: center;
    gap: 4px;
    padding-top: 4px;
    font-size: 13px;
  }
  .hero {
    display: grid;
    grid-template-columns: 110px minmax(0, 1fr) 52px;
    align-items: center;
    gap: 8px;
  }
  .name {
    gap: 5px;
    color: var(--party);
  }
  .bar {
    height: 8px;
    border-radius: 4px;
    background: linear-gradient(to right, var(--good) var(--chance), var(--line) 0);
  }
  .chance {
    text-align: right;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    margin-top: 4px;
    padding-top: 6px;
  }
  dt {
    font-size: 11.5px;
  }
</style>
